import { onDemand, type Feature } from '../app/features';
import { firstPaint } from '../app/first-paint';
import { playSession } from '../play/session';
import { Banners } from './Banners';
import { OwnerChip } from './OwnerChip';
import { logRun, markTaskDone } from './store';
import { titles } from './title-messages';

const SCREENS = [
  ['/cuaderno', titles.guide, onDemand(() => import('./guide/GuideScreen'), 'GuideScreen')],
  ['/lectura', titles.reading, onDemand(() => import('./reading/ReadingScreen'), 'ReadingScreen')],
  ['/informe', titles.report, onDemand(() => import('./report/ReportScreen'), 'ReportScreen')],
  ['/archivo', titles.archive, onDemand(() => import('./archive/ArchiveScreen'), 'ArchiveScreen')],
  [
    '/privacidad',
    titles.privacy,
    onDemand(() => import('./privacy/PrivacyScreen'), 'PrivacyScreen'),
  ],
] as const;

export default {
  screens: SCREENS.map(([path, title, View], index) => ({
    path,
    title,
    View,
    section: 'notebook',
    order: index + 1,
  })),
  slots: { status: OwnerChip, banner: Banners },
  start() {
    playSession.finished.subscribe((run) => {
      logRun(run);
      if (!run.timedOut) markTaskDone('r1');
    });
    void firstPaint.then(() => import('./saving/desk')).then(({ startSaving }) => startSaving());
  },
} satisfies Feature;
