import './styles/index.css';
import { createRoot } from 'react-dom/client';
import { App } from './app/App';
import { applyAppearance } from './app/appearance';
import { confinement } from './app/confinement';
import { startFeatures, type Feature } from './app/features';
import { connect, host } from './station/connection';

applyAppearance();
await connect();
confinement.set(host.confinedTo);
startFeatures(
  Object.values(import.meta.glob<Feature>('./*/feature.ts', { eager: true, import: 'default' })),
);
createRoot(document.getElementById('root') as HTMLElement).render(<App />);
