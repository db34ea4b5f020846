import { afterAll, describe, expect, test } from 'vitest';
import { copyTables } from '../../src/store/backups/copy.ts';
import { openPostgres } from '../../src/store/postgres/engine.ts';
import { connectPostgres } from '../../src/store/postgres/setup.ts';
import { openDatabase } from '../../src/store/sqlite/database.ts';
import { testPostgres } from '../support/postgres.ts';
import { testServer } from '../support/server.ts';
import { elapse, playRound, settled } from '../support/table.ts';
import { expectAsSaved, fetchGame } from './format-1.ts';
import { DUMPS } from './format-all.ts';
import { folderWith, upgrade } from './format-dumps.ts';

const BOT_PAUSE_MS = 1000;
const postgres = await testPostgres();
afterAll(postgres.stop);

describe.each(DUMPS)('$dump opens whole and plays on', ({ dump, expectWhole }) => {
  test('on SQLite', async () => {
    const { dataDir, file } = folderWith(dump);
    expect((await upgrade(file)).at(-1)).toMatchObject({ damaged: 0 });
    await expectWhole(await testServer({ dataDir }), 'sqlite');
  });

  test('on PostgreSQL', async () => {
    const { file } = folderWith(dump);
    await upgrade(file);
    await postgres.empty();
    const db = await connectPostgres(postgres.url);
    await copyTables(openDatabase(file, 'read').db, db);
    await db.destroy();
    await expectWhole(
      await testServer({ openEngine: (log) => openPostgres(postgres.url, log) }),
      'sqlite',
    );
  });
});

test('a game that release 1.0 left in mid-turn plays on to a winner', async () => {
  const { dataDir, file } = folderWith('format-1');
  await upgrade(file);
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
