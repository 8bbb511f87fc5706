import { useState } from 'react';
import type { Catalogue } from '../../../core/text/catalogue';
import { useText } from '../../app/text';
import { retoMessages } from './messages';

/** One at a time, so that a pupil takes only the help that is needed. */
export function Hints({ hints }: { hints: Catalogue }) {
  const t = useText(retoMessages);
  const hint = useText(hints);
  const [shown, setShown] = useState(0);
  const ids = Object.keys(hints);
  return (
    <section className="card" aria-label={t('hints')}>
      <div className="row inside-spread">
        <h2>{t('hints')}</h2>
        <button
          className="small"
          disabled={shown === ids.length}
          onClick={() => setShown(shown + 1)}
        >
          {t('nextHint', { number: Math.min(shown + 1, ids.length), count: ids.length })}
        </button>
      </div>
      <ol className="reto-hints" aria-live="polite">
        {ids.slice(0, shown).map((id) => (
          <li key={id}>{hint(id)}</li>
        ))}
      </ol>
    </section>
  );
}
