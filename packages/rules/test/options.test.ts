import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isInForce, resolveRules, setupProblem, teamChoices } from '../src/index.ts';

const CLASSIC = resolveRules({ preset: 'classic' }, 2);
const FAMILY = {
  firstDealer: 'cut',
  draw: 'start',
  slipUnder: true,
  mustPlay: 'all',
  cardValues: 'faceValue',
};

test('classic is what the rules page says it is, option for option', () => {
  const page = readFileSync(new URL('../../../docs/rules.md', import.meta.url), 'utf8');
  const rows = page
    .slice(page.indexOf('| Option | Values |'))
    .split('\n\n')[0]
    .split('\n')
    .slice(2);
  const valueIn = (cell) => {
    if (cell === 'Those of faceValue') return [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 10];
    return /^(\d+|true|false|null)$/.test(cell) ? JSON.parse(cell) : cell;
  };
  const cells = rows.map((row) => row.replaceAll('`', '').split(/ ?\| ?/));
  expect(CLASSIC).toEqual(Object.fromEntries(cells.map((row) => [row[1], valueIn(row[3])])));
});

test.each([
  ['classic', 8, {}],
  ['family', 2, { ...FAMILY, handSize: 10, target: 100 }],
  ['family', 3, { ...FAMILY, target: 150 }],
  ['family', 4, { ...FAMILY, target: 200 }],
  ['family', 6, { ...FAMILY, target: 200 }],
  ['chips', 4, { scoring: 'chips', rounds: 5 }],
  ['pool', 4, { scoring: 'chips', rounds: 5, cornerReward: 3, losersPay: false }],
  [
    'boxed',
    4,
    { scoring: 'pot', target: 100, cardValues: 'one', mustPlay: 'kings', drawnKings: 'toCorner' },
  ],
  ['simple', 2, { scoring: 'wins', target: 3 }],
])('the preset %s for %i players', (preset, players, changes) => {
  expect(resolveRules({ preset }, players)).toEqual({ ...CLASSIC, ...changes });
});

test("a table's changes come before its preset", () => {
  expect(resolveRules({ preset: 'chips', rounds: null }, 2).rounds).toBeNull();
});

test.each([
  [1, 0, {}, 'player-count'],
  [9, 0, {}, 'player-count'],
  [4, 4, {}, 'uneven-teams'],
  [8, 3, {}, 'uneven-teams'],
  [8, 2, {}, null],
  [8, 4, { handSize: 12 }, null],
  [8, 0, { handSize: 13 }, 'hand-too-large'],
  [7, 0, { handSize: 13 }, null],
  [6, 0, { handSize: 9 }, 'hand-too-large'],
  [6, 0, { handSize: 13, twoPacksFrom: 6 }, null],
  [2, 2, {}, 'uneven-teams'],
  [3, 3, {}, 'uneven-teams'],
  [5, 2, {}, 'uneven-teams'],
  [4, 3, {}, 'uneven-teams'],
  [4, 2, {}, null],
  [6, 2, {}, null],
  [6, 3, {}, null],
  [4, 0, { handSize: 12 }, null],
  [4, 0, { handSize: 13 }, 'hand-too-large'],
  [5, 0, { handSize: 10, jokers: true }, 'hand-too-large'],
  [4, 0, { handSize: 11, dealtKings: 'toCorner' }, null],
  [4, 0, { handSize: 12, dealtKings: 'toCorner' }, 'hand-too-large'],
])('%i players in %i teams with %j: %s', (players, teams, changes, problem) => {
  expect(setupProblem({ ...CLASSIC, ...changes }, { players, teams })).toBe(problem);
});

test('each number of players has its own choice of teams', () => {
  expect([2, 4, 5, 6, 8].map(teamChoices)).toEqual([[0], [0, 2], [0], [0, 2, 3], [0, 2, 4]]);
});

test.each([
  ['target', { scoring: 'pot' }, { scoring: 'chips' }],
  ['drawnKings', { draw: 'end' }, { draw: 'start' }],
  ['mustFillGaps', { mustPlay: 'none' }, { mustPlay: 'all' }],
  ['playOut', { mustPlay: 'kings' }, { mustPlay: 'all' }],
  ['cardValues', { scoring: 'chips' }, { scoring: 'chips', losersPay: false }],
  ['customValues', { cardValues: 'custom' }, { cardValues: 'custom', scoring: 'wins' }],
])('%s counts under %j, and not under %j', (option, ...changes) => {
  const counts = (change) => isInForce(resolveRules({ preset: 'classic', ...change }, 2), option);
  expect(changes.map(counts)).toEqual([true, false]);
});

test.each(['points', 'chips', 'pot', 'wins'])('the size of a hand counts under %s', (scoring) => {
  expect(isInForce(resolveRules({ preset: 'classic', scoring }, 2), 'handSize')).toBe(true);
});
