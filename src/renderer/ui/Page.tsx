import type { ReactNode } from 'react';

interface Props {
  title: string;
  /** A sentence or two: what this screen is for. */
  lead?: ReactNode;
  actions?: ReactNode;
  className?: string;
  children?: ReactNode;
}

export function Page({ title, lead, actions, className = '', children }: Props) {
  return (
    <div className={`page ${className}`}>
      <div className="page-head">
        <div>
          <h1>{title}</h1>
          {lead && <p className="lead">{lead}</p>}
        </div>
        {actions && <div className="row no-print">{actions}</div>}
      </div>
      {children}
    </div>
  );
}
