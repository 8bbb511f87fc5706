// Answers each question from what the pupil is shown, and shares no code with the product.
const SIDES = [
  ['up', 1, 0, -1],
  ['right', 2, 1, 0],
  ['down', 4, 0, 1],
  ['left', 8, -1, 0],
];

const around = ({ x, y }) => SIDES.map(([, bit, dx, dy]) => ({ x: x + dx, y: y + dy, bit }));
const waysFrom = (cells, cell) => around(cell).filter(({ bit }) => !(cells[cell.y][cell.x] & bit));
const plain = ({ x, y }) => ({ x, y });

function carve({ cells, stack: before, numbers }) {
  const [stack, opened] = [[...before], []];
  const isFree = ({ x, y }) =>
    cells[y]?.[x] === 15 && !opened.some((one) => one.x === x && one.y === y);
  for (const number of numbers) {
    while (!around(stack.at(-1)).some(isFree)) stack.pop();
    const free = around(stack.at(-1)).filter(isFree);
    opened.push(plain(free[Math.floor(number * free.length)]));
    stack.push(opened.at(-1));
  }
  return { stack, opened };
}

function flood(cells, from) {
  const order = [from];
  for (const cell of order) {
    for (const { x, y } of waysFrom(cells, cell))
      if (!order.some((seen) => seen.x === x && seen.y === y)) order.push({ x, y, parent: cell });
  }
  return order;
}

function tilt({ reading, zero, threshold }) {
  const [dx, dy] = [reading.gamma - zero.gamma, reading.beta - zero.beta];
  if (Math.abs(dx) <= threshold && Math.abs(dy) <= threshold) return null;
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? 'right' : 'left';
  return dy > 0 ? 'down' : 'up';
}

const SOLVERS = {
  walls: ({ cell }) => SIDES.filter(([, bit]) => cell & bit).map(([name]) => name),
  number: ({ walls }) =>
    SIDES.reduce((sum, [name, bit]) => sum + (walls.includes(name) ? bit : 0), 0),
  mask: ({ cell, mask }) => cell & mask,
  carving: (question) => carve(question).opened,
  stack: (question) => carve(question).stack,
  queue: ({ cells, from }) => flood(cells, from).slice(0, 6).map(plain),
  tilt,
  efficiency: ({ shortest, steps }) => (100 * shortest) / steps,
  growth: ({ side, examined, largerSide }) => (examined * largerSide ** 2) / side ** 2,
  threshold: ({ readings }) =>
    [...Array(90).keys()].find((limit) => readings.every((one) => Math.abs(one) <= limit)),
};

export const solve = (question) => SOLVERS[question.kind](question);

export function measureRoom(cells) {
  const last = cells.length - 1;
  const exit = flood(cells, { x: 0, y: 0 }).find(({ x, y }) => x === last && y === last);
  const measures = { shortest: 0, forks: 0 };
  for (let cell = exit.parent; cell; cell = cell.parent) {
    measures.shortest++;
    if (waysFrom(cells, cell).length - (cell.parent ? 1 : 0) > 1) measures.forks++;
  }
  return measures;
}
