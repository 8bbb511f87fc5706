import { onDemand, type Feature } from '../app/features';
import { demoTitles } from './title-messages';

export default {
  screens: [
    // The tab opens the script, so that the other teacher's screens stay one click away.
    {
      path: '/guion',
      title: demoTitles.demo,
      section: 'teacher',
      order: 1,
      View: onDemand(() => import('./ScriptScreen'), 'ScriptScreen'),
    },
    {
      path: '/demo',
      title: demoTitles.demo,
      section: 'teacher',
      bare: true,
      View: onDemand(() => import('./DemoScreen'), 'DemoScreen'),
    },
  ],
} satisfies Feature;
