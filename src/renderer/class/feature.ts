import { onDemand, type Feature } from '../app/features';
import { classTitles } from './title-messages';

export default {
  screens: [
    {
      path: '/clase',
      title: classTitles.class,
      section: 'teacher',
      order: 2,
      View: onDemand(() => import('./ClassScreen'), 'ClassScreen'),
    },
  ],
} satisfies Feature;
