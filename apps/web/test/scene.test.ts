import { viewFrom } from '@kings-corner/protocol';
import {
  act,
  activeSeat,
  END,
  formatCards,
  formatLayout,
  formatTurn,
  legalActions,
  range,
  resolveRules,
  seededRandom,
  startGame,
  turnStateOf,
  viewOf,
} from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { piecesOf } from '../src/base/cards/pieces.ts';
import { createViewSelector } from '../src/base/session/scene.ts';
import { roundLog } from '../src/base/words/log.ts';

const NO_MARKS = [];

/** Each action of a round played at random, with what seat 0's client knows before and after it. */
function randomRound(players, house) {
  const random = seededRandom(players);
  const rules = resolveRules({ preset: 'classic', ...house }, players);
  let game = startGame(rules, { players, teams: 0 }, random);
  const { dealer, opening } = viewOf(game, 0);
  const room = {
    you: 'p0',
    seats: range(players).map((seat) => ({ id: `p${seat}` })),
    teams: 0,
    game: { rules, round: 1, dealer, opening: formatLayout(opening) },
  };
  const knownAt = (last) => {
    const { turn, layout, hand, handSizes, stockSize: stock, totals, pot, turns } = viewOf(game, 0);
    const cards = { piles: formatLayout(layout), hand: formatCards(hand) };
    const log = turns.map(formatTurn);
    return { room, play: { last, turn, ...cards, handSizes, stock, totals, pot, log } };
  };
  const steps = [];
  while (!game.round.ending) {
    const seat = activeSeat(game);
    const actions = legalActions(turnStateOf(game));
    const action = actions[random(actions.length)];
    const before = steps.at(-1)?.after ?? knownAt('deal');
    game = act(game, seat, action).game;
    steps.push({ seat, action, before, after: knownAt(`move ${steps.length}`) });
  }
  return steps;
}

const TABLES = [
  [2, {}],
  [3, { jokers: true, slipUnder: true, draw: 'start', drawnKings: 'toCorner' }],
  [8, { drawnKings: 'toCorner' }],
];

test.each(TABLES)('with %i players, a confirmed move is not drawn again', (players, house) => {
  const select = createViewSelector();
  const own = randomRound(players, house).filter(({ seat, action }) => !seat && action !== END);
  expect(own.length).toBeGreaterThan(3);
  for (const { action, before, after } of own.filter(({ after }) => after.play.turn !== null)) {
    const was = select({ known: before, pending: [] });
    const pending = [{ id: after.play.last, after: before.play.last, action }];
    const predicted = select({ known: before, pending });
    expect(predicted).not.toBe(was);
    expect(select({ known: after, pending: [] })).toBe(predicted);
  }
});

test.each(TABLES)(
  'with %i players, a finished turn is parsed and replayed once',
  (players, house) => {
    const select = createViewSelector();
    const [forPieces, forLog] = [[], []];
    const [parsed, tracked, logged] = [new Set(), new Set(), new Set()];
    let view = null;
    for (const { after } of randomRound(players, house)) {
      view = select({ known: after, pending: [] });
      const pieces = piecesOf(view, {}, NO_MARKS, forPieces);
      const log = roundLog(view, NO_MARKS, forLog);
      const afresh = viewFrom(after);
      expect(view).toEqual(afresh);
      expect(pieces.piles).toEqual(piecesOf(afresh).piles);
      expect(pieces.held(0, view.hand)).toEqual(piecesOf(afresh).held(0, view.hand));
      expect(log).toEqual(roundLog(afresh));
      for (const turn of view.turns.slice(0, -1)) parsed.add(turn);
      for (const { state } of forPieces) tracked.add(state);
      for (const turn of log.slice(0, -1)) logged.add(turn);
    }
    const finished = view.turns.length - 1;
    expect(finished).toBeGreaterThan(players);
    expect([parsed.size, tracked.size, logged.size]).toEqual([finished, finished, finished]);
  },
);

test('a checkpoint does not outlast a rewind, another seat or new marks', () => {
  const steps = randomRound(2, {});
  const select = createViewSelector();
  const late = select({ known: steps.at(-2).after, pending: [] });
  const rewound = { ...late, turns: late.turns.slice(0, 3) };
  const marks = [{ turn: 0, move: 0, by: 'standIn', name: 'Ann' }];
  const cases = [
    [rewound, NO_MARKS],
    [{ ...late, seat: 1 }, NO_MARKS],
    [late, marks],
  ];
  for (const [view, itsMarks] of cases) {
    const [forPieces, forLog] = [[], []];
    piecesOf(late, {}, NO_MARKS, forPieces);
    roundLog(late, NO_MARKS, forLog);
    expect(piecesOf(view, {}, itsMarks, forPieces).piles).toEqual(
      piecesOf(view, {}, itsMarks).piles,
    );
    expect(roundLog(view, itsMarks, forLog)).toEqual(roundLog(view, itsMarks));
  }
});
