import { onDemand, type Feature } from '../app/features';
import { appMessages } from '../app/messages';

export default {
  screens: [
    {
      path: '/ajustes',
      title: appMessages.station,
      section: 'station',
      order: 1,
      View: onDemand(() => import('./SettingsScreen'), 'SettingsScreen'),
    },
  ],
} satisfies Feature;
