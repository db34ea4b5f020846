import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../support/folders.ts';
import { testServer } from '../support/server.ts';
import { elapse, playRound, settled } from '../support/table.ts';
import { expectAsSaved, fetchGame, loadDump } from './format-1.ts';

const BOT_PAUSE_MS = 1000;

test('a database in format 1 opens in mid-turn, and its game plays on to a winner', async () => {
  const dataDir = tempFolder();
  loadDump(join(dataDir, 'kings-corner.db')).close();
  const server = await testServer({ dataDir });
  const players = await expectAsSaved(server.url);

  const [ann] = players;
  for (await playRound(players); !ann.room.game.winners; await playRound(players)) {
    await elapse(server, BOT_PAUSE_MS, players);
    await settled(players);
  }
  const { sheet, winners } = ann.room.game;
  expect(await fetchGame(server.url, 2)).toMatchObject({ sheet, winners });
});
