import { useEffect, type ReactNode } from 'react';
import type { TaskId } from '../../core/files/notebook-tasks';
import { hrefTo } from '../app/router';
import { useStore } from '../app/store';
import { useText } from '../app/text';
import { markTaskDone, notebook } from '../notebook/store';
import { Icon } from '../ui/Icon';
import { Page } from '../ui/Page';
import './lab.css';
import { labMessages } from './messages';

interface Props {
  task: TaskId;
  title: string;
  lead: string;
  steps: [text: string, done: boolean][];
  children: ReactNode;
}

/** A lab screen with its task's steps. When all are done, so is the task in the notebook. */
export function TaskPage({ task, title, lead, steps, children }: Props) {
  const t = useText(labMessages);
  const marked = useStore(notebook, ({ tasks }) => tasks[task]?.done ?? false);
  const complete = steps.every(([, done]) => done);
  useEffect(() => {
    if (complete) markTaskDone(task);
  }, [complete, task]);

  const link = (
    <a className={marked ? 'button primary' : 'button'} href={hrefTo('/cuaderno', { tarea: task })}>
      {marked && <Icon name="check" />}
      {t(marked ? 'taskDone' : 'taskOpen', { task: task.toUpperCase() })}
    </a>
  );
  return (
    <Page title={title} lead={lead} actions={link}>
      <ol className="lab-steps no-print" aria-label={t('steps')}>
        {steps.map(([text, done], index) => (
          <li key={index} data-done={done}>
            <span className="lab-step-mark" aria-hidden="true">
              {done ? <Icon name="check" /> : index + 1}
            </span>
            {done && <span className="sr-only">{t('stepDone')} </span>}
            {text}
          </li>
        ))}
      </ol>
      {children}
    </Page>
  );
}
