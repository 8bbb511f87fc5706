import { useState } from 'react';
import { useStore } from '../../app/store';
import { useText } from '../../app/text';
import { Dialog } from '../../ui/Dialog';
import { Notice } from '../../ui/Notice';
import { makeSafe } from './desk';
import { savingMessages } from './messages';
import { Rescue } from './Rescue';
import { savingStatus } from './status';

type Action = () => Promise<unknown>;

/** `leave(action)` drops the open notebook only once it is saved, or its owner has given it up. */
export function useLeaving() {
  const t = useText(savingMessages);
  const problem = useStore(savingStatus, (status) => status.problem);
  const [held, setHeld] = useState<{ action: Action } | null>(null);

  async function leave(action: Action, unsaved = false): Promise<void> {
    if (!unsaved && !(await makeSafe())) return setHeld({ action });
    setHeld(null);
    await action();
  }

  const warning = held && (
    <Dialog title={t('unsafeTitle')} onClose={() => setHeld(null)}>
      {problem && <Notice kind="error">{t(problem.id, problem.values)}</Notice>}
      <p>{t('unsafe')}</p>
      <div className="row">
        <Rescue />
      </div>
      <div className="row">
        <button className="primary" onClick={() => void leave(held.action)}>
          {t('retry')}
        </button>
        <button className="danger" onClick={() => void leave(held.action, true)}>
          {t('goOn')}
        </button>
      </div>
    </Dialog>
  );

  return { leave: (action: Action) => void leave(action), warning };
}
