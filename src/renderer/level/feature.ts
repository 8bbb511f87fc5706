import { onDemand, type Feature } from '../app/features';
import { levelTitles } from './title-messages';

export default {
  screens: [
    {
      path: '/nivel',
      title: levelTitles.level,
      section: 'lab',
      order: 1,
      View: onDemand(() => import('./LevelScreen'), 'LevelScreen'),
    },
  ],
} satisfies Feature;
