import { loadLanguage, setLanguage } from '@kings-corner/messages';
import { COMPUTERS } from '@kings-corner/room';
import {
  gameFromDeal,
  PRESETS,
  range,
  resolveRules,
  seededRandom,
  startGame,
} from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { playerName } from '../src/base/words/people.ts';
import { scoreOf, verdictOn } from '../src/parts/challenge/challenge.ts';
import { formatChallenge, parseChallenge } from '../src/parts/challenge/link.ts';

function challenge(houseRules = {}, seating = { players: 2, teams: 0 }) {
  const rules = resolveRules({ preset: 'classic', ...houseRules, rounds: 1 }, seating.players);
  const { deal } = startGame(rules, seating, seededRandom(7)).round;
  return {
    game: gameFromDeal(rules, seating, deal),
    levels: range(seating.players).map((seat) => (seat === 1 ? null : 'hard')),
    botSeed: 2 ** 31 - 1,
    name: 'Zoë 李 <b>',
    score: { won: false, cardsLeft: 3, lead: -12 },
  };
}

test.each(PRESETS)('a link gives back a %s round whole, and fits a chat message', (preset) => {
  const small = challenge({ preset });
  const large = challenge(
    { preset, jokers: true, dealtKings: 'toCorner' },
    { players: 8, teams: 4 },
  );
  for (const [sent, longest] of [
    [small, 450],
    [large, 650],
  ]) {
    const link = formatChallenge(sent);
    expect(parseChallenge(link)).toEqual(sent);
    expect(link).toMatch(/^[\w-]+[a-z\d]$/);
    expect(link.length).toBeLessThan(longest);
  }
});

test('a link that is cut, or has any one letter changed, is refused', () => {
  const link = formatChallenge(challenge());
  for (const at of range(link.length)) {
    expect(parseChallenge(link.slice(0, at))).toBeNull();
    const other = link[at] === 'a' ? 'b' : 'a';
    expect(parseChallenge(link.slice(0, at) + other + link.slice(at + 1))).toBeNull();
  }
});

const { game } = challenge();
const withDeal = (changes) => ({
  game: { ...game, round: { deal: { ...game.round.deal, ...changes } } },
});

test.each([
  ['no seat for the player', { levels: ['hard', 'hard'] }],
  ['two seats for the player', { levels: [null, null] }],
  ['an unknown level', { levels: [null, 'godlike'] }],
  ['a long name', { name: 'x'.repeat(200) }],
  ['a card twice', withDeal({ stock: game.round.deal.hands[0] })],
  ['no such dealer', withDeal({ dealer: 2 })],
  ['rules out of range', { game: { ...game, rules: { ...game.rules, drawCount: 9 } } }],
])('a link with a good checksum and %s is refused', (_, changes) => {
  expect(parseChallenge(formatChallenge({ ...challenge(), ...changes }))).toBeNull();
});

test('a link that was sent keeps its cards and rules', () => {
  const { game: sent } = parseChallenge(
    'WzEse30sW251bGwsIm5vcm1hbCJdLFswLDEsMTIzNDU2Nzg5XSwiRUJSY1pRTlRWQU1DTFBZdWdkdm1pbEtzcXlTRlhiZWhXYSx3LHIseixHLCwsLCx0SGZwbkp4LFVPa29EakkiLCJBbm4iLFt0cnVlLDAsNF1d18p43td',
  );
  expect(sent.round.hands.map((hand) => hand.join(' '))).toEqual([
    '9S 9D 6S 5S 4S 4D 2D',
    'QH JC 9H 8D 4H 3H 3D',
  ]);
  expect(sent.rules).toMatchObject({ handSize: 7, draw: 'end', scoring: 'points', rounds: 1 });
});

test.each([
  ['points', [0, 9, 4], 0, { won: true, lead: 4 }],
  ['points', [0, 9, 4], 1, { won: false, lead: -9 }],
  ['chips', [58, 45, 47], 0, { won: true, lead: 11 }],
])('by %s, with totals %j, seat %i has %j', (scoring, totals, seat, score) => {
  const round = { ending: { out: 0 }, hands: [[], ['KS'], ['2H']] };
  const ended = { rules: { scoring }, seating: { players: 3, teams: 0 }, totals, round };
  expect(scoreOf(ended, seat)).toMatchObject(score);
});

test('a win counts first, then the lead, and then the cards left', () => {
  const best = [
    [true, 5, 0],
    [true, 2, 0],
    [false, 3, 1],
    [false, -4, 1],
    [false, -4, 4],
  ].map(([won, lead, cardsLeft]) => ({ won, lead, cardsLeft }));
  for (const [at, own] of best.entries()) {
    const expected = best.map(
      (_, other) => ['worse', 'level', 'better'][Math.sign(other - at) + 1],
    );
    expect(best.map((other) => verdictOn(own, other))).toEqual(expected);
  }
});

test('every computer has a name in the reader’s language, and a person keeps theirs', async () => {
  setLanguage(await loadLanguage('zh'));
  const names = [...COMPUTERS.keys()].map((name) => playerName({ name, bot: 'easy' }));
  expect(new Set(names).size).toBe(COMPUTERS.size);
  expect(names.join('')).not.toMatch(/[a-z]/i);
  expect(playerName({ name: 'Earl', bot: null })).toBe('Earl');
});
