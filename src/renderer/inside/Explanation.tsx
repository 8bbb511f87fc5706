import type { ProgramName } from '../../core/inside/code';
import { useText } from '../app/text';
import { experiments, explanations, programMessages } from './messages';

export function Explanation({ name }: { name: ProgramName }) {
  const t = useText(programMessages);
  const explanation = useText(explanations);
  const experiment = useText(experiments);
  return (
    <div className="stack inside-explanation">
      <p>{explanation(name)}</p>
      <p>
        <strong>{t('tryThis')}</strong> {experiment(name)}
      </p>
    </div>
  );
}
