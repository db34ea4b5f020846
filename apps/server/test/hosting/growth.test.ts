import { join } from 'node:path';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { seal, unseal } from '../../src/store/documents.ts';
import { fileIn, tamper } from '../store/files.ts';
import { tempFolder } from '../support/folders.ts';
import { testServer } from '../support/server.ts';
import { gameOf, playGame } from '../support/table.ts';
import { listOf, outputOf } from './command.ts';

const upTo = (last) =>
  `WITH RECURSIVE numbers (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${last})`;

async function afterOneGame() {
  const server = await testServer();
  const players = await gameOf(server.url, 2, { rules: { handSize: 3, rounds: 1 } });
  await playGame(players);
  await server.stop();
  return { dataDir: server.dataDir, code: players[0].room.code };
}

test('5,000 games are read a page at a time', async () => {
  const { dataDir, code } = await afterOneGame();
  const server = await testServer({ dataDir });
  await server.store.transaction(async ({ db }) => {
    const first = await db.selectFrom('games').selectAll().executeTakeFirst();
    const result = unseal(first.result, z.looseObject({}));
    for (let number = 2; number <= 5000; number += 1) {
      const row = { ...first, id: first.id + number, number, result: seal({ ...result, number }) };
      await db.insertInto('games').values(row).execute();
    }
  });
  const get = async (query) =>
    (await fetch(`${server.url}/api/tables/${code}/history${query}`)).json();
  const latest = await get('');
  const earlier = await get(`?before=${latest.next}`);
  const numbers = [...latest.games, ...earlier.games].map(({ number }) => number);
  expect(numbers).toEqual(numbers.map((_, index) => 5000 - index));
  expect(numbers.length).toBeLessThanOrEqual(200);
  expect(await get('?before=3')).toMatchObject({ games: [{}, {}], next: null });
});

test('tables that would not fit in the heap are listed, backed up and restored', async () => {
  const { dataDir: DATA_DIR } = await afterOneGame();
  const copy = "printf('Z%07d', n)";
  tamper(
    fileIn(DATA_DIR),
    `${upTo(10_000)} INSERT INTO rooms SELECT ${copy}, version, used_at, due_at, play FROM numbers, rooms;
     ${upTo(10_000)} INSERT INTO setups SELECT ${copy}, is_empty, setup FROM numbers, setups`,
  );
  const NODE_OPTIONS = '--max-old-space-size=40';
  const [backup, restored] = [
    join(tempFolder(), 'big.db'),
    { DATA_DIR: tempFolder(), NODE_OPTIONS },
  ];
  await outputOf(['backup', backup], { DATA_DIR, NODE_OPTIONS });
  await outputOf(['restore', backup], restored);
  expect(await listOf('tables', restored)).toHaveLength(10_000);
});
