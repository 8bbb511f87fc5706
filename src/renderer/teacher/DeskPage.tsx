import { useState, type ReactNode } from 'react';
import type { Place } from '../../core/contract/places';
import { markingProblems } from '../../core/marking/messages';
import { useText } from '../app/text';
import { ChooseFolder } from '../places/ChooseFolder';
import { Confirm } from '../ui/Dialog';
import { Notice } from '../ui/Notice';
import { Page } from '../ui/Page';
import { closeDesk, closeOnceSaved, save, updateDesk, type Desk } from './desk';
import { deskMessages } from './messages';
import { useTask } from './task';
import './teacher.css';
import { Trouble } from './Trouble';

function SaveFailure({ desk: { ticket, saveProblem } }: { desk: Desk }) {
  const t = useText(deskMessages);
  const explain = useText(markingProblems);
  const { busy, problem, run } = useTask();
  if (!saveProblem) return null;
  const move = (place: Place) =>
    run(
      (api) => api.moveMarkingFile(ticket, place.id),
      (path) => {
        updateDesk(ticket, () => ({ path }));
        void save();
      },
    );
  return (
    <div className="stack teacher-failure">
      <Notice kind="error">
        <p>
          <strong>{t('notSaved')}</strong> {explain(saveProblem.id, saveProblem.values)}
        </p>
        <div className="row">
          <button type="button" onClick={() => void save()}>
            {t('retry')}
          </button>
          <ChooseFolder title={t('saveElsewhere')} disabled={busy} onChosen={move} />
        </div>
      </Notice>
      <Trouble problem={problem} />
    </div>
  );
}

/** The frame of a screen with a marking file open: which exam, and whether all is saved. */
export function DeskPage({
  title,
  desk,
  children,
}: {
  title: string;
  desk: Desk;
  children: ReactNode;
}) {
  const t = useText(deskMessages);
  const [asking, setAsking] = useState(false);
  const { book, unsaved, saveProblem } = desk;
  const actions = (
    <>
      <span className="hint" role="status">
        {!saveProblem && t(unsaved.length > 0 ? 'saving' : 'saved')}
      </span>
      <button
        type="button"
        onClick={() => void closeOnceSaved().then((closed) => setAsking(!closed))}
      >
        {t('lock')}
      </button>
    </>
  );
  const lead = t('examLine', { title: book.plan.title, id: book.id, count: book.pupils.length });
  return (
    <Page title={title} lead={lead} actions={actions}>
      <SaveFailure desk={desk} />
      {children}
      {asking && (
        <Confirm
          title={t('lock')}
          action={t('lockAnyway')}
          onConfirm={closeDesk}
          onClose={() => setAsking(false)}
        >
          <p>{t('wouldLose')}</p>
        </Confirm>
      )}
    </Page>
  );
}
