import { onDemand, type Feature } from '../app/features';
import { aboutMessages } from './messages';

export default {
  screens: [
    {
      path: '/acerca',
      title: aboutMessages.title,
      section: 'station',
      order: 9,
      View: onDemand(() => import('./AboutScreen'), 'AboutScreen'),
    },
  ],
} satisfies Feature;
