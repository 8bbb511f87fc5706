import type { Attempt } from './attempt';
import { scoreAnswer } from './score';
import type { MarksView } from './sitting-view';

export function practiceMarks({ plan, items, progress }: Attempt): MarksView {
  const marked = items.map((item, index) => {
    const planned = plan.items[index];
    const answer = progress.answers.get(item.id);
    const guide = planned.kind === 'open' ? planned.guide : '';
    return { item, answer: answer ?? null, scored: scoreAnswer(item, answer), guide };
  });
  const counted = marked.filter(({ item }) => item.question.kind !== 'open');
  const earned = counted.reduce((sum, one) => sum + one.item.points * (one.scored.share ?? 0), 0);
  const possible = counted.reduce((sum, { item }) => sum + item.points, 0);
  return { stage: 'marks', mark: (10 * earned) / possible, items: marked };
}
