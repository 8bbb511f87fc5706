import { incidentMessages } from '../../../core/exam/incident-messages';
import type { Result } from '../../../core/exam/result';
import { PAPER_MODELS } from '../../../core/marking/limits';
import type { Markbook } from '../../../core/marking/markbook';
import type { MarkedPupil } from '../../../core/marking/marks';
import { markMessages } from '../../../core/marking/messages';
import type { Work } from '../../../core/marking/work';
import { formatClock, useText } from '../../app/text';
import { record } from '../desk';
import { screenMessages } from './messages';

function Facts({ result: { ending, elapsedMs, incidents } }: { result: Result }) {
  const t = useText(screenMessages);
  const heading = useText(markMessages);
  const incidentText = useText(incidentMessages);
  return (
    <div>
      <p>
        {t('facts', { ending: heading(ending), time: formatClock(elapsedMs) })}{' '}
        {incidents.length === 0 && t('noIncidents')}
      </p>
      {incidents.length > 0 && (
        <details>
          <summary>{t('incidents', { count: incidents.length })}</summary>
          <p className="hint">{t('incidentsHow')}</p>
          <ul>
            {incidents.map(({ kind, at, amount = 0 }, index) => (
              <li key={index}>
                {formatClock(at)} · {incidentText(kind, { amount })}
              </li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}

/** A pupil's receipts, which of them counts, and what happened at that sitting. */
export function Sittings({
  book,
  marked: { index, pupil, works, work },
}: {
  book: Markbook;
  marked: MarkedPupil;
}) {
  const t = useText(screenMessages);
  const heading = useText(markMessages);
  function describe({ key, result }: Work): string {
    if (!result)
      return `${heading('paper')}: ${t('model')} ${PAPER_MODELS[pupil.paper?.model ?? 0]}`;
    const receipt = result.ending === 'unfinished' ? '-' : key;
    return t('workLine', {
      shift: book.seats[result.seat - 1].shift,
      attempt: result.attempt,
      receipt,
    });
  }
  return (
    <>
      {works.length === 1 && <p>{describe(works[0])}</p>}
      {works.length > 1 && (
        <fieldset className="stack">
          <legend>{t('works')}</legend>
          <p className="hint">{t('worksHow')}</p>
          {works.map((one) => (
            <label key={one.key} className="choice">
              <input
                type="radio"
                name="work"
                checked={one.key === work?.key}
                onChange={() => record({ type: 'choose', pupil: index, work: one.key })}
              />
              {describe(one)}
            </label>
          ))}
        </fieldset>
      )}
      {work?.result && <Facts result={work.result} />}
    </>
  );
}
