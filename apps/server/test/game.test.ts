import { replayRecord } from '@kings-corner/rules/records';
import { expect, test } from 'vitest';
import { testServer } from './support/server.ts';
import { gameOf, playGame } from './support/table.ts';

test('four partners play to a winner, and the record replays to the same score', async () => {
  const { url } = await testServer();
  const clients = await gameOf(url, 4, { teams: 2, rules: { preset: 'family' } });
  await playGame(clients);

  const { code, game } = clients[0].room;
  const response = await fetch(`${url}/api/tables/${code}/games/1`);
  const replayed = replayRecord(await response.text()).rounds.at(-1).game;
  expect(game.sheet.length).toBeGreaterThan(1);
  expect(replayed.sheet).toEqual(game.sheet);
  expect(replayed.winners).toEqual(game.winners);
});
