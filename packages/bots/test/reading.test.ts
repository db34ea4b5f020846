import { range, seededRandom } from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { Hand } from '../src/compact/hand.ts';
import { kindOf } from '../src/compact/kinds.ts';
import { readHands } from '../src/hard/reading.ts';
import { worldDealer } from '../src/hard/worlds.ts';
import { randomPositions, viewAt, viewOnTurn } from './positions.ts';

const EIGHT = kindOf('8C');
const setup = { hands: '7C 6C | 8C 7S 6S', stock: 'AC AD AH AS' };
const mayBeEight = ({ ruledOut }) => ruledOut.map((kinds) => (kinds & EIGHT) === 0);

test('an opponent who passes is taken to hold no card that fits, but for the one they drew', () => {
  const reading = readHands(viewAt({ ...setup, moves: 'end end' }))[1];
  expect(reading.holdsBack).toBe(false);
  expect(mayBeEight(reading)).toEqual([false, false, false, true]);
});

test('an opponent who plays a card that they must have kept is seen to hold back', () => {
  const hands = '7C 6C | 8C JC 6S';
  const reading = readHands(viewAt({ ...setup, hands, moves: 'end end end 8C>N JC>S end' }))[1];
  expect(reading.holdsBack).toBe(true);
  expect(mayBeEight(reading)).toEqual([true, true, true]);
});

test('a partner is taken to hold back', () => {
  const view = viewAt({
    teams: 2,
    hands: '7C | 7S | 6C | 6S',
    stock: 'AC',
    moves: 'end end end end',
  });
  expect(
    readHands(view)
      .map(({ holdsBack }) => holdsBack)
      .slice(1),
  ).toEqual([false, true, false]);
});

test('sampled hands keep to the reading', () => {
  const view = viewAt({ hands: setup.hands, moves: 'end' });
  const deal = worldDealer(view, readHands(view), seededRandom(1));
  expect(range(200).filter(() => deal().hands[0].once & EIGHT)).toEqual([]);
});

test("a partner's open hand is in every world as it is", () => {
  const view = viewAt({ rules: { openPartners: true }, teams: 2, hands: '7C | 7S | 7D 2C | 7H' });
  const deal = worldDealer(view, readHands(view), seededRandom(1));
  for (const _ of range(20)) expect(deal().hands[2]).toEqual(Hand.of(['7D', '2C']));
});

test('a sampled world holds exactly the hidden cards, in hands of the right sizes', () => {
  for (const game of randomPositions(200, 31)) {
    const view = viewOnTurn(game);
    const { hands, stock } = worldDealer(view, readHands(view), seededRandom(1))();
    expect(hands.map(({ size }) => size)).toEqual(view.handSizes.with(view.seat, 0));
    const sampled = new Hand();
    for (const card of stock) sampled.take(card);
    for (const hand of hands) {
      sampled.addAll(hand);
      sampled.jokers += hand.jokers;
    }
    const hidden = [...game.round.hands.toSpliced(view.seat, 1).flat(), ...game.round.stock];
    expect(sampled).toEqual(Hand.of(hidden));
  }
});
