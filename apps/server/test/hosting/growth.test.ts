import { expect, test } from 'vitest';
import { fileIn, tamper } from '../store/files.ts';
import { testServer } from '../support/server.ts';
import { gameOf, playGame } from '../support/table.ts';

test('of 5,000 games the page reads one page at a time, and the whole list is compressed', async () => {
  const first = await testServer();
  const players = await gameOf(first.url, 2, { rules: { handSize: 3, rounds: 1 } });
  await playGame(players);
  await first.stop();
  tamper(
    fileIn(first.dataDir),
    `WITH RECURSIVE games (number) AS (SELECT 2 UNION ALL SELECT number + 1 FROM games LIMIT 4999)
     INSERT INTO lines (code, list, text)
     SELECT code, list, json_set(text, '$.number', number) FROM lines, games WHERE list = 'results'`,
  );

  let linesRead = 0;
  const wrapStore = (store) => ({
    ...store,
    async read(...args) {
      const lines = await store.read(...args);
      linesRead += lines.length;
      return lines;
    },
  });
  const { url } = await testServer({ dataDir: first.dataDir, wrapStore });
  const get = (path) => fetch(`${url}/api/tables/${players[0].room.code}/${path}`);
  const latest = await (await get('history')).json();
  const earlier = await (await get(`history?before=${latest.next}`)).json();
  const numbers = [...latest.games, ...earlier.games].map(({ number }) => number);
  expect(numbers).toEqual(numbers.map((_, index) => 5000 - index));
  expect(linesRead).toBe(numbers.length + 2);
  expect(await (await get('history?before=3')).json()).toMatchObject({
    games: [{}, {}],
    next: null,
  });

  const all = await get('games');
  expect(all.headers.get('content-encoding')).toMatch(/^(gzip|br)$/);
  expect(await all.json()).toHaveLength(5000);
});
