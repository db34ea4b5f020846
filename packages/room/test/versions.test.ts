import { callLastRound, resolveRules, seededRandom, startGame } from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { newRoom, withMatch } from '../src/room.ts';
import { nextVersion } from '../src/versions.ts';

const rules = { preset: 'classic' };
const game = startGame(resolveRules(rules, 2), { players: 2, teams: 0 }, seededRandom(1));
const room = { ...newRoom('CFHJKLMQ', 'Ann', rules, 0), match: { game, last: 'a', botSeed: 1 } };
const withGame = (changes) => withMatch(room, { game: { ...game, ...changes } });
const withTurnsAdded = (count) =>
  withGame({ round: { ...game.round, turns: Array(1 + count).fill(game.round.turns[0]) } });

test.each([
  ['a field of the room', { ...room, paused: true }, true],
  ['a field that nobody listed', { ...room, novelty: 1 }, true],
  ['the end of the game', { ...room, match: null }, true],
  ['the rules', withMatch(room, { game: callLastRound(game) }), true],
  ['the deal', withGame({ round: { ...game.round, deal: { ...game.round.deal } } }), true],
  ['the score sheet', withGame({ sheet: [[0, 1]] }), true],
  ['the winners', withGame({ winners: [0] }), true],
  ['the turns, by two', withTurnsAdded(2), true],
  ['the turns, by one', withTurnsAdded(1), false],
  ['a hand', withGame({ round: { ...game.round, hands: [] } }), false],
  ['the last action', withMatch(room, { last: 'b' }), false],
  ['the count of messages', { ...room, chatCount: 1 }, false],
])('a change to %s, and whether it makes a new setup', (_, after, isNew) => {
  expect(nextVersion(room, after, 0).setupVersion).toBe(isNew ? 1 : 0);
});
