import { directionMessages } from '../game/control-messages';
import { exitOf, routeOf, type Cell, type Direction } from '../maze/grid';
import { search } from '../maze/layout';
import { translator, type Language } from '../text/catalogue';
import { rightOption, type ChoiceQuestion, type Item, type Question } from './question';
import { questionMessages } from './question-messages';

/** As on a chessboard or in a spreadsheet: A1 is top left. */
export const cellName = ({ x, y }: Cell) => `${String.fromCharCode(65 + x)}${y + 1}`;
export const optionLetter = (option: number) => String.fromCharCode(97 + option);

const sideName = (side: Direction, language: Language) =>
  directionMessages[side][language].toLowerCase();

export const sidesText = (sides: Direction[], language: Language) =>
  new Intl.ListFormat(language).format(sides.map((side) => sideName(side, language)));

export function promptOf(question: Question, language: Language): string {
  const t = translator(questionMessages, language);
  switch (question.kind) {
    case 'open':
      return question.prompt;
    case 'number':
      return t('number', { walls: sidesText(question.walls, language) });
    case 'queue':
      return t('queue', {
        from: cellName(question.from),
        exit: cellName(exitOf(question.cells)),
        count: question.options[0].length,
      });
    default: {
      const figures = Object.entries(question).filter(([, value]) => typeof value === 'number');
      return t(question.kind, Object.fromEntries(figures));
    }
  }
}

export function optionText(question: ChoiceQuestion, option: number, language: Language): string {
  const t = translator(questionMessages, language);
  switch (question.kind) {
    case 'walls':
      return sidesText(question.options[option], language);
    case 'number':
    case 'mask':
      return String(question.options[option]);
    case 'carving':
    case 'stack':
    case 'queue':
      return question.options[option].map(cellName).join(', ');
    case 'tilt': {
      const side = question.options[option];
      return side ? sideName(side, language) : t('noMove');
    }
    case 'efficiency':
      return t('percent', { value: question.options[option] });
    case 'growth':
      return t('cells', { value: question.options[option] });
    case 'threshold':
      return t('degrees', { value: question.options[option] });
  }
}

/** "b) 12" */
export const letteredOption = (question: ChoiceQuestion, option: number, language: Language) =>
  `${optionLetter(option)}) ${optionText(question, option, language)}`;

/** Empty for an open question, whose guide is in the plan. */
export function rightAnswerText(item: Item, language: Language): string {
  const { question } = item;
  if (question.kind === 'open') return '';
  if (question.kind !== 'walk') return letteredOption(question, rightOption(item), language);
  const route = routeOf(search(question.cells).path);
  const legs: [side: Direction, steps: number][] = [];
  for (const side of route) {
    const last = legs.at(-1);
    if (last?.[0] === side) last[1]++;
    else legs.push([side, 1]);
  }
  return translator(questionMessages, language)('walkAnswer', {
    steps: route.length,
    route: legs.map(([side, steps]) => `${steps} ${sideName(side, language)}`).join(', '),
  });
}
