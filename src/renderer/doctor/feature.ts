import { onDemand, type Feature } from '../app/features';
import { titleMessages } from './title-messages';

export default {
  screens: [
    {
      path: '/estacion',
      title: titleMessages.title,
      section: 'station',
      order: 3,
      needsStation: true,
      View: onDemand(() => import('./DoctorScreen'), 'DoctorScreen'),
    },
  ],
} satisfies Feature;
