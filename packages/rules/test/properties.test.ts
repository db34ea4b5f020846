import { deepStrictEqual, equal, ok } from 'node:assert/strict';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  act,
  activeSeat,
  CORNERS,
  cardOf,
  DECLARED_JOKERS,
  END,
  formatAction,
  legalActions,
  legalMoves,
  NATURALS,
  nextSeat,
  PLACES,
  pack,
  pick,
  range,
  seededRandom,
  shuffled,
  startingTotals,
  sum,
  teamOf,
  turnOf,
  turnStateOf,
  UNDO,
  viewAfter,
  viewOf,
  watchersView,
} from '../src/index.ts';
import { joinRecords, recordGame, recordRound, replayRecord } from '../src/records/index.ts';
import { after, anyTable, randomGame } from './random-play.ts';

const SEED = 1910;

/** Every property meets the same seeded games, so each is played once. */
const played = new Map();

function gameAt(table) {
  const key = JSON.stringify(table);
  if (!played.has(key)) played.set(key, randomGame(table));
  return played.get(key);
}

// These run on many thousands of states, where node:assert is far quicker than `expect`.
function forGames(numRuns, check) {
  const property = fc.property(anyTable, (table) => {
    check(gameAt(table), seededRandom(table.seed));
  });
  fc.assert(property, { seed: SEED, numRuns });
}

function forEveryState(check) {
  forGames(60, (states) => {
    for (const game of states) check(game);
  });
}

/** For costly checks: a few states from each game, with the round still in play. */
function forSomeStates(check) {
  forGames(40, (states, random) => {
    const inPlay = states.filter(({ round }) => !round.ending);
    for (const game of shuffled(inPlay, random).slice(0, 10)) check(game, random);
  });
}

test('the random games reach the rarer parts of the rules', () => {
  const seen = new Set();
  forEveryState(({ round, winners, rules }) => {
    for (const { reason } of round.payments) seen.add(`${rules.scoring} ${reason}`);
    for (const move of round.turns.at(-1).moves) seen.add(move.face?.[0] === '*' ? '*' : move.kind);
    if (round.deal.totals) seen.add('new line-up');
    if (round.ending) seen.add(round.ending.ended).add(winners ? 'won' : 'goes on');
  });
  expect([...seen].sort()).toEqual(
    [
      ...['ante', 'pass', 'corner', 'fine', 'hand', 'pot'].map((reason) => `chips ${reason}`),
      ...['ante', 'pass', 'corner', 'fine', 'hand', 'pot'].map((reason) => `pot ${reason}`),
      ...['corner', 'fine', 'hand'].map((reason) => `points ${reason}`),
      ...['wins corner', 'wins win', 'new line-up'],
      ...['play', 'slip', 'pile', '*', 'out', 'blocked', 'won', 'goes on'],
    ].sort(),
  );
});

test('no card appears or vanishes', () => {
  forEveryState(({ rules, seating, round }) => {
    const onTable = Object.values(round.layout).flat().map(cardOf);
    const cards = [...round.hands.flat(), ...onTable, ...round.stock];
    const second = seating.players >= rules.twoPacksFrom ? pack(rules.jokers) : [];
    equal(cards.sort().join(), [...pack(rules.jokers), ...second].sort().join());
  });
});

test('every pile is a legal run, and every corner starts with a king', () => {
  // Worked out from the notation, so as not to judge the rules by themselves.
  const isRed = (face) => /[DHr]$/.test(face);
  forEveryState(({ round: { layout } }) => {
    for (const place of PLACES) {
      const pile = layout[place];
      const ranks = pile.map((face) => face.at(-2)).join('');
      const down = 'KQJT98765432A';
      ok(CORNERS.includes(place) ? down.startsWith(ranks) : down.includes(ranks), pile.join(' '));
      ok(pile.slice(1).every((face, index) => isRed(face) !== isRed(pile[index])));
    }
  });
});

test('chips are made or lost only by those who join or leave, and a pot holds what was paid in', () => {
  forGames(60, (states) => {
    for (const [index, { rules, seating, totals, pot, round }] of states.entries()) {
      const before = states[index - 1] ?? { totals: startingTotals(rules, seating), pot: 0 };
      const isNewRound = before.round?.deal !== round.deal;
      const opening = (isNewRound && round.deal.totals) || before.totals;
      const paidIn = (payments) => sum(payments.map(({ paid = 0 }) => paid));
      const paid = paidIn(round.payments) - (isNewRound ? 0 : paidIn(before.round.payments));
      ok(pot >= 0);
      if (['points', 'wins'].includes(rules.scoring)) equal(pot, 0);
      else equal(sum(totals) + pot, sum(opening) + before.pot + paid);
      if (rules.scoring !== 'pot') equal(paid, 0);
    }
  });
});

test("a round's payments explain every change to the totals", () => {
  forEveryState(({ rules, seating, round, sheet, totals }) => {
    const explained = [...(sheet.at(round.ending ? -2 : -1) ?? startingTotals(rules, seating))];
    for (const { seat, amount } of round.payments) explained[teamOf(seating, seat)] += amount;
    deepStrictEqual(totals, explained);
  });
});

test('an action is accepted exactly when it is listed', () => {
  const everyAction = PLACES.flatMap((to) => [
    ...[...NATURALS, ...DECLARED_JOKERS].flatMap((face) => [
      { kind: 'play', face, to },
      { kind: 'slip', face, to },
    ]),
    ...PLACES.map((from) => ({ kind: 'pile', from, to })),
  ]).concat(UNDO, END);
  forSomeStates((game) => {
    const accepted = everyAction.filter((action) => act(game, activeSeat(game), action).ok);
    const listed = legalActions(turnStateOf(game));
    deepStrictEqual(listed.map(formatAction).sort(), accepted.map(formatAction).sort());
  });
});

test('a move and its undo leave the whole game as it was', () => {
  forGames(20, (states, random) => {
    for (const game of states.filter(({ round }) => !round.ending)) {
      const moves = legalMoves(turnStateOf(game));
      const moved = moves.length > 0 && after(game, pick(moves, random));
      if (moved && !moved.round.ending) deepStrictEqual(after(moved, UNDO), game);
    }
  });
});

test("a seat's view can be cut down to a watcher's", () => {
  forSomeStates((game) => {
    deepStrictEqual(watchersView(viewOf(game, turnOf(game))), viewOf(game, null));
  });
});

test("a seat's view gives the same legal actions as the game, and predicts its moves", () => {
  forSomeStates((game) => {
    const seat = turnOf(game);
    const view = viewOf(game, seat);
    deepStrictEqual(legalActions(view), legalActions(turnStateOf(game)));
    for (const action of legalActions(view)) {
      const { totals, pot } = view;
      const [predicted, real] = [viewAfter(view, action), viewOf(after(game, action), seat)];
      if (action !== END) deepStrictEqual(predicted, { ...real, totals, pot });
      else if (real.turn !== null) deepStrictEqual(predicted, { ...view, turn: real.turn });
      if (real.turn === null) deepStrictEqual(nextSeat(real), null);
    }
  });
});

/** The game with all that a seat cannot see replaced: hands, draws, the stock, the deal, fines. */
function withUnseenChanged(game, viewer, random) {
  const { round, seating, rules } = game;
  const other = (cards) => cards.map(() => pick(pack(true), random));
  const isPartner = (seat) => viewer !== null && teamOf(seating, seat) === teamOf(seating, viewer);
  const isOpen = (seat) => seat === viewer || (rules.openPartners && isPartner(seat));
  const unlessOwn = (cards, seat) => (isOpen(seat) ? cards : other(cards));
  // Where a drawn king goes to a corner, all can tell who drew one while a corner was empty.
  const showsKings = rules.drawnKings === 'toCorner' && rules.draw !== 'start';
  const onTable = CORNERS.map((corner) => round.layout[corner][0]);
  const otherDraw = (cards) =>
    cards.map((card) => {
      if (!showsKings) return pick(pack(true), random);
      return onTable.includes(card) ? card : pick(['2C', '9H', '*'], random);
    });
  const changed = {
    ...round,
    deal: { ...round.deal, hands: round.deal.hands.map(unlessOwn), stock: other(round.deal.stock) },
    hands: round.hands.map(unlessOwn),
    stock: other(round.stock),
    turns: round.turns.map(({ moves, drawn }, index) => ({
      moves,
      drawn: isOpen((round.deal.dealer + 1 + index) % seating.players) ? drawn : otherDraw(drawn),
    })),
    fines: round.fines.map((fine, seat) => (seat === viewer ? fine : random(50))),
  };
  return { ...game, round: changed };
}

test('a view does not depend on cards that its seat, or a watcher, cannot see', () => {
  forSomeStates((game, random) => {
    for (const viewer of [null, ...range(game.seating.players)]) {
      const changed = withUnseenChanged(game, viewer, random);
      deepStrictEqual(viewOf(changed, viewer), viewOf(game, viewer));
    }
  });
});

test('every round ends, with one hand empty or after a full circle of idle turns', () => {
  forGames(100, (states) => {
    const { round, seating } = states.at(-1);
    const empty = range(seating.players).filter((seat) => round.hands[seat].length === 0);
    if (round.ending.ended === 'out') return deepStrictEqual(empty, [round.ending.out]);
    const idle = Array(seating.players).fill({ moves: [], drawn: [] });
    deepStrictEqual([empty, round.stock, round.turns.slice(-seating.players)], [[], [], idle]);
  });
});

test('a record replays to the game it came from, finished or not', () => {
  forGames(40, (states, random) => {
    for (const last of [random(states.length), states.length - 1]) {
      const game = states[last];
      const finished = states.slice(0, last).filter(({ round }) => round.ending);
      const records = [...finished, game].map((then) => {
        const names = range(then.seating.players).map(String);
        return recordGame(then, names, [recordRound(then.round)]);
      });
      const replayed = replayRecord(JSON.stringify(joinRecords(records))).rounds.at(-1).game;
      const outcomeOf = ({ round, seating, totals, pot, winners }) => ({
        round,
        seating,
        totals,
        pot,
        winners,
      });
      deepStrictEqual(outcomeOf(replayed), outcomeOf(game));
      if (game.roundsMissed.length === 0) deepStrictEqual(replayed.sheet, game.sheet);
    }
  });
});
