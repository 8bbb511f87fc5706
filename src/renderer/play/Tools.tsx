import { allPanels } from '../app/features';
import { useStore } from '../app/store';
import { useLanguage, useText } from '../app/text';
import gata from '../art/gata.svg';
import { playMessages } from './messages';
import { openPanel, playSession } from './session';

export function Tools() {
  const t = useText(playMessages);
  const language = useLanguage();
  const help = useStore(playSession.state, (state) => state.help);
  const playing = useStore(playSession.state, ({ game }) => game.status === 'playing');
  const open = useStore(openPanel);
  return (
    <section className="card play-tools" aria-label={t('tools')}>
      <button className="pink" disabled={!playing} onClick={() => void playSession.askGata()}>
        <img src={gata} alt="" />
        {t('gata')}
      </button>
      {help && (
        <p className="hint" role="status">
          {t(help.path.length > 0 ? 'gataFound' : 'gataLost', {
            examined: help.examined.length,
            steps: help.path.length - 1,
          })}
        </p>
      )}
      <div className="play-buttons">
        {allPanels().map(({ id, title }) => (
          <button
            key={id}
            aria-pressed={id === open}
            onClick={() => openPanel.set(id === open ? null : id)}
          >
            {title[language]}
          </button>
        ))}
      </div>
    </section>
  );
}
