import { expect, test } from 'vitest';
import {
  CORNERS,
  cardsInPlay,
  chooseFirstDealer,
  dealCards,
  dealNextRound,
  isKing,
  itemAt,
  JOKER,
  range,
  rankOf,
  resolveRules,
  SIDES,
  seededRandom,
  shuffled,
  startGame,
} from '../src/index.ts';
import { play } from './table.ts';

const SEEDS = range(200);

function deals(changes, players) {
  const rules = resolveRules({ preset: 'classic', ...changes }, players);
  return SEEDS.map((seed) => dealCards(rules, players, 0, seededRandom(seed)));
}

const cardsAt = ({ layout }, places) => places.flatMap((place) => layout[place]);

test.each([
  [2, { handSize: 3 }],
  [6, { handSize: 8, jokers: true }],
  [8, { handSize: 12, jokers: true, dealtKings: 'toCorner' }],
  [4, { handSize: 11, jokers: true, dealtKings: 'toCorner' }],
])('%i players with %j get their hands, and each side one real card', (players, changes) => {
  for (const deal of deals(changes, players)) {
    expect(deal.hands.map((hand) => hand.length)).toEqual(Array(players).fill(changes.handSize));
    expect(SIDES.map((side) => deal.layout[side].length)).toEqual([1, 1, 1, 1]);
    expect(cardsAt(deal, SIDES)).not.toContain(JOKER);
  }
});

test.each([
  ['stay', SIDES, CORNERS],
  ['toCorner', CORNERS, SIDES],
])('dealt kings: %s', (dealtKings, withKings, without) => {
  const all = deals({ dealtKings }, 2);
  expect(all.flatMap((deal) => cardsAt(deal, withKings)).some(isKing)).toBe(true);
  expect(all.flatMap((deal) => cardsAt(deal, without)).some(isKing)).toBe(false);
  expect(all.flatMap((deal) => cardsAt(deal, CORNERS)).every(isKing)).toBe(true);
});

test('a joker turned up for a side goes back into the stock at a random place', () => {
  const rules = resolveRules({ preset: 'classic', jokers: true, handSize: 3 }, 2);
  // The pack stays in order, but for one joker just after the two hands. It goes back at 20.
  const numbers = [...range(53), 6, 20];
  const { layout, stock } = dealCards(rules, 2, 0, () => numbers.shift());
  expect([layout.N, stock.indexOf(JOKER)]).toEqual([['2H'], 20 - SIDES.length]);
});

test('a fifth king dealt from two packs stays on its side', () => {
  const rules = resolveRules(
    { preset: 'classic', dealtKings: 'toCorner', twoPacksFrom: 2, handSize: 3 },
    2,
  );
  // The packs stay in order, but for their kings, which come just after the two hands.
  const numbers = cardsInPlay(rules, 2).map((card, index) => (isKing(card) ? 6 : index));
  const deal = dealCards(rules, 2, 0, () => numbers.shift());
  expect(cardsAt(deal, [...CORNERS, ...SIDES]).map(rankOf)).toEqual(Array(8).fill(13));
});

test('a random first dealer may be any seat, and nobody cuts', () => {
  const rules = resolveRules({ preset: 'classic' }, 3);
  const chosen = SEEDS.map((seed) => chooseFirstDealer(rules, 3, seededRandom(seed)));
  expect(new Set(chosen.map(({ dealer }) => dealer))).toEqual(new Set([0, 1, 2]));
  expect(chosen.flatMap(({ cut }) => cut)).toEqual([]);
});

test.each([
  ['cut', 1],
  ['cutHigh', -1],
])('in a %s the best card deals, and only those tied draw again', (firstDealer, sign) => {
  const rules = resolveRules({ preset: 'family', jokers: true, firstDealer }, 6);
  const chosen = SEEDS.map((seed) =>
    startGame(rules, { players: 6, teams: 0 }, seededRandom(seed)),
  );
  expect(chosen.some(({ cut }) => cut.length > 1)).toBe(true);
  for (const { round, cut } of chosen) {
    let seats = range(6);
    for (const draws of cut) {
      expect(draws.map(({ seat }) => seat)).toEqual(seats);
      expect(new Set([JOKER, ...draws.map(({ card }) => card)]).size).toBe(seats.length + 1);
      seats = draws
        .filter(({ card }) =>
          draws.every((other) => sign * rankOf(card) <= sign * rankOf(other.card)),
        )
        .map(({ seat }) => seat);
    }
    expect(seats).toEqual([round.deal.dealer]);
  }
});

test.each([
  [0, 1],
  [2, 0],
])('after seat %i of three, seat %i deals', (dealer, next) => {
  const blocked = play({ hands: 'AS | AD | AC', dealer, moves: 'end end end' });
  expect(dealNextRound(blocked, seededRandom(1)).round.deal.dealer).toBe(next);
});

test('a shuffle is fair: each run of random numbers gives a different order', () => {
  const orders = range(24).map((run) => {
    let rest = run;
    const digitsOfRun = (bound) => {
      const digit = rest % bound;
      rest = Math.floor(rest / bound);
      return digit;
    };
    return shuffled([...'abcd'], digitsOfRun).join('');
  });
  expect(new Set(orders).size).toBe(24);
});

test('a seat that does not exist is an error, not undefined', () => {
  expect(() => itemAt(['North', 'South'], 2)).toThrow('No item 2 in a list of 2');
});
