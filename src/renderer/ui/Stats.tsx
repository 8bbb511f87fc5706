import type { ReactNode } from 'react';

/** Headline figures, each under its name. */
export function Stats({ items }: { items: [name: string, value: ReactNode][] }) {
  return (
    <dl className="stats">
      {items.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
