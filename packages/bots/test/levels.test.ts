import { deepStrictEqual } from 'node:assert/strict';
import { range, seededRandom } from '@kings-corner/rules';
import { describe, expect, test } from 'vitest';
import { play } from '../../rules/test/table.ts';
import { movesOut } from '../src/compact/translate.ts';
import { planEasyTurn, planNormalTurn, planTurn } from '../src/index.ts';
import { planCleverTurn, planHardTurn } from '../src/learned.ts';
import {
  afterTurn,
  LEVELS,
  QUEEN,
  randomPositions,
  spell,
  viewAt,
  viewOnTurn,
  withHiddenCardsSwapped,
} from './positions.ts';

const games = randomPositions(60, 21);

test.each(LEVELS)(
  '%s finishes any turn legally, and alike whatever the hidden cards',
  async (level) => {
    for (const [seed, game] of games.entries()) {
      const plan = await planTurn(level, viewOnTurn(game), seed);
      afterTurn(game, plan);
      const swapped = withHiddenCardsSwapped(game, seededRandom(seed));
      deepStrictEqual(await planTurn(level, viewOnTurn(swapped), seed), plan);
    }
  },
);

test.each(LEVELS)('%s counts four twins in a hand, and fills a gap when it must', async (level) => {
  const rules = { twoPacksFrom: 2, mustFillGaps: true };
  const game = play({ rules, hands: '7C 7C 7S 7S | AS', piles: 'W:', stock: '2C' });
  for (const seed of range(5)) {
    expect(spell(await planTurn(level, viewOnTurn(game), seed))).toMatch(/^7[CS]>W end$/);
  }
});

describe('Normal', () => {
  test.each([
    [
      'takes a king, a pile move, the highest fit and the highest into the gap, in that order',
      { hands: 'KH JC 8S 6D 6H | AS', piles: 'W: 4H' },
      'KH>NE W>E JC>S 8S>N 6H>W E>W 6D>E',
    ],
    ['ends a turn with no move', { hands: '7C | AS' }, 'end'],
    [
      'plays a joker last',
      { rules: { jokers: true }, hands: '* 8C 6S 6C | AS' },
      '8C>N *Kr>NE end',
    ],
    [
      'does not slip',
      { rules: { slipUnder: true }, hands: 'TC 7C | AS', piles: 'W:' },
      'TC>W N>W 7C>N',
    ],
  ])('%s', (_, setup, line) => {
    expect(spell(planNormalTurn(viewAt(setup)))).toBe(line);
  });
});

describe('Easy', () => {
  const plans = (setup) => range(100).map((seed) => spell(planEasyTurn(viewAt(setup), seed)));
  const share = (setup, move) => plans(setup).filter((plan) => plan.includes(move)).length;

  test('overlooks pile moves more often than cards', () => {
    const setup = { hands: '8C 6C 6S AC | AS', piles: 'W: 4H' };
    expect(share(setup, 'W>E')).toBeGreaterThan(20);
    expect(share(setup, 'W>E')).toBeLessThan(share(setup, '8C>N'));
    expect(share(setup, '8C>N')).toBeLessThan(100);
  });

  test('sees a compulsory play and its last card', () => {
    expect(share({ rules: { mustPlay: 'all' }, hands: '8C 6C | AS' }, '8C>N')).toBe(100);
    expect(share({ hands: '8C | AS' }, '8C>N')).toBe(100);
  });
});

describe('Clever', () => {
  test('plays some turns as Hard and the rest as Normal, but always goes out', () => {
    const seen = new Set();
    for (const [seed, view] of randomPositions(200, 23).map(viewOnTurn).entries()) {
      const plan = spell(planCleverTurn(view, seed));
      const [hard, normal] = [planHardTurn(view), movesOut(view) ?? planNormalTurn(view)].map(
        spell,
      );
      expect([hard, normal]).toContain(plan);
      if (hard !== normal) seen.add(plan === hard);
    }
    expect(seen.size).toBe(2);
  });
});

describe('Hard', () => {
  const plan = (setup) => spell(planHardTurn(viewAt(setup)));
  const STOCK = '2C 2D 3C 3D 4C 4D 5D 5H 6D 6H 7D 7H 8D 8H 9C 9D TC TD';

  test('goes out whenever it can', () => {
    const winnable = randomPositions(600, 22).filter((game) => movesOut(viewOnTurn(game)));
    expect(winnable.length).toBeGreaterThan(30);
    for (const game of winnable) {
      const view = viewOnTurn(game);
      expect(afterTurn(game, planHardTurn(view)).round.ending.out).toBe(view.seat);
    }
  });

  test('keeps a queen that would open a corner to its opponent', () => {
    expect(plan(QUEEN)).toBe('end');
  });

  test('sheds a costly card when an opponent is about to go out', () => {
    const setup = { rules: { cardValues: 'aces50' }, hands: 'AH 7C 7S 6C | 8S', piles: 'W: 2S' };
    expect(plan({ ...setup, stock: STOCK })).toBe('AH>W end');
  });

  test('pays no fine for a king', () => {
    const setup = { rules: { withheldKingPenalty: 3 }, hands: 'KH 7C 7S | 8S 2S 4S', stock: STOCK };
    expect(plan(setup)).toBe('KH>NE end');
  });

  test('puts an ace where it completes a corner', () => {
    const piles = 'W: 2D | NW: KS QH JC TD 9S 8D 7C 6H 5S 4D 3C 2H';
    expect(plan({ rules: { cornerReward: 20 }, hands: 'AS 7S 7D | 6S 6C', piles })).toContain(
      'AS>NW',
    );
  });

  test('refuses the view of a watcher', () => {
    const view = { ...viewAt({ hands: '8C 6C | AS' }), seat: null };
    expect(() => planHardTurn(view)).toThrow('A watcher has no turn to play');
  });
});
