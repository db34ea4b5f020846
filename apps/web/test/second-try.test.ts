import { loadLanguage, setLanguage } from '@kings-corner/messages';
import { act, parseAction } from '@kings-corner/rules';
import {
  joinRecords,
  RECORD_FORMAT,
  recordGame,
  recordRound,
  replayRecord,
  stepsOf,
} from '@kings-corner/rules/records';
import { expect, test } from 'vitest';
import { challengeOf } from '../src/parts/challenge/of-round.ts';
import { deal, dealFrom } from '../src/parts/local/engine/deals.ts';
import { readGame } from '../src/parts/local/engine/saved-games.ts';
import { storeFor } from '../src/parts/local/engine/store.ts';

const ROUND = { dealer: 1, hands: ['8C 7D', 'KS KH 2C'], piles: { N: '9H' }, moves: '8C>N 7D>N' };
const GAME = { format: RECORD_FORMAT, players: ['Ann', 'Ben'], rounds: [ROUND, ROUND] };

/** Saves the last move of the round, as the room would. */
async function finish() {
  const { room } = await readGame('again');
  const { game } = act(room.match.game, 0, parseAction('7D>N'));
  const record = recordGame(game, ['Ann', 'Duke'], [recordRound(game.round)]);
  const next = { ...room, version: room.version + 1, match: { ...room.match, game } };
  await storeFor('again').save(next, [{ kind: 'round', record }]);
  return readGame('again');
}

test('each try at round 2 has the table’s result in its record, and is sent as one round', async () => {
  setLanguage(await loadLanguage('en'));
  const [first, second] = replayRecord(JSON.stringify(GAME)).rounds;
  await dealFrom(stepsOf(second)[1].before, 0, [first]);
  for (let tries = 0; tries < 2; tries += 1) {
    const saved = await finish();
    const { number, game } = replayRecord(JSON.stringify(joinRecords(saved.rounds))).rounds.at(-1);
    expect([number, game.totals, game.winners]).toEqual([2, [0, 42], [0]]);
    expect(game).toEqual(saved.room.match.game);
    expect([1, 2].map((round) => challengeOf(saved, round, 'Ann'))).toEqual([null, null]);
    await deal('again');
  }
});
