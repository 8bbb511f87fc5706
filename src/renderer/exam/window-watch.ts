import { useEffect } from 'react';
import { host } from '../station/connection';
import { desk, tell } from './sitting';

/** The desktop app does it from outside. A browser needs a click, and may refuse. */
export function fillScreen(): void {
  if (!host.can.lockWindow) tell(document.documentElement.requestFullscreen());
}

/** Tells the station when a real exam's window loses the focus or the full screen. */
export function useWindowWatch(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return undefined;
    const stop = new AbortController();
    const { signal } = stop;
    addEventListener('blur', () => tell(desk.noteExamIncident('focusLost')), { signal });
    addEventListener('focus', () => tell(desk.noteExamIncident('focusBack')), { signal });
    document.addEventListener(
      'fullscreenchange',
      () => document.fullscreenElement ?? tell(desk.noteExamIncident('fullScreenLeft')),
      { signal },
    );
    if (document.hasFocus()) tell(desk.noteExamIncident('focusBack'));
    return () => {
      stop.abort();
      if (document.fullscreenElement) tell(document.exitFullscreen());
    };
  }, [wanted]);
}
