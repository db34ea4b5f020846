// Old data that is damaged or ambiguous, and what can be done with it afterwards.
import { FORGOTTEN_NAME } from '@kings-corner/protocol';
import { expect, test } from 'vitest';
import { keyFor } from '../../src/people/tickets.ts';
import { connect } from '../support/client.ts';
import { testServer } from '../support/server.ts';
import { visitor } from '../support/table.ts';
import { folderWith, upgrade } from './format-dumps.ts';
import { deviceWith, familyIn, secretOf, tableData } from './format-family.ts';

const { codes, cookies, given, records } = familyIn(2);
const { club, cafe, attic, post } = codes;

async function familyAfter(edit = '') {
  const { dataDir, file } = folderWith('format-2-family', edit);
  const { damaged } = (await upgrade(file)).at(-1);
  const { url, store } = await testServer({ dataDir });
  return { url, store, damaged, on: (name) => deviceWith(url, cookies[name]) };
}

const inClubSetup = (from, to) =>
  `UPDATE setups SET setup = replace(setup, '${from}', '${to}') WHERE code = '${club}';`;
const line = (list, index) =>
  `id = (SELECT id FROM lines WHERE code = '${club}' AND list = '${list}' LIMIT 1 OFFSET ${index})`;
const ofPerson = (name) =>
  `(SELECT substr(folder, 8) FROM notes WHERE name = 'profile' AND text LIKE '%"name":"${name}"%')`;
const playedBy = (name, games) => `UPDATE setups SET setup = json_set(setup,
  (SELECT fullkey FROM json_each(setup, '$.room.members') WHERE value ->> 'name' = '${name}') || '.played', ${games})
  WHERE code = '${club}';`;

test.each([
  ['their standings explain it, by an earlier name too', '', ['m1', 'm2', '']],
  [
    'nothing tells of the earlier name',
    `DELETE FROM notes WHERE folder = 'record:' || ${ofPerson('Ben')}`,
    ['m1', '', ''],
  ],
  ['their standings have a game more', playedBy('Ann', 4), ['', 'm2', '']],
  ['their standings have a game less', playedBy('Ann', 2), ['', 'm2', '']],
  ['the newcomer was the player after all', playedBy('Cleo', 1), ['m1', 'm2', 'm4']],
  [
    'two have the name and the standings',
    playedBy('Cleo', 1) +
      inClubSetup('"name":"Dev"', '"name":"Cleo"') +
      `UPDATE setups SET setup = json_set(setup, '$.room.former[0].played', 2) WHERE code = '${club}'`,
    ['m1', 'm2', ''],
  ],
])('who is credited with a game of release 1.0 when %s', async (_, edit, ids) => {
  const { url } = await familyAfter(edit);
  const first = (await tableData(url, club, 'history')).games.at(-1);
  expect(first.teams.flatMap((team) => team.ids)).toEqual(ids);
  expect(first.players.map(({ id }) => id)).toEqual(ids.filter(Boolean));

  // Whoever is credited, the first season has everyone's standings as they were.
  const { people } = (await visitor(url, club, secretOf('Ann'))).room;
  const { players } = await tableData(url, club, 'seasons/1');
  for (const { id, played, won } of people.filter((one) => one.played > 0)) {
    const line = players.find((one) => one.players[0].id === id);
    expect(line).toMatchObject({ games: played, wins: won });
  }
});

test('Forget me reaches every old result and round, under each of the person’s names', async () => {
  const { url, on } = await familyAfter();
  await on('benPhone').do('forget');
  const seen = [
    await on('annLaptop').do('games'),
    (await visitor(url, club, secretOf('Ann'))).state.chat,
    ...(await Promise.all(
      ['history', 'games/1', 'games/2', 'games/3'].map((path) => tableData(url, club, path)),
    )),
  ];
  expect(JSON.stringify(seen)).not.toContain('Ben');
  expect(seen[3].players).toEqual(['Ann', FORGOTTEN_NAME, 'Cleo']);
  expect(await on('annLaptop').do('record')).toMatchObject(records.annLaptop);
});

test('Forget me takes only the rounds that the person had the seat in, and no namesake’s', async () => {
  const { url, on } = await familyAfter();
  await on('cleoPc').do('forget');
  expect((await tableData(url, club, 'games/1')).players).toEqual(['Ann', 'Ben', 'Cleo']);

  const finn = deviceWith(url, '');
  await finn.adopt(await visitor(url, cafe, secretOf('Finn')));
  await finn.do('forget');
  const rounds = [1, 2].map(
    async (round) => (await tableData(url, cafe, `games/1/rounds/${round}`)).players,
  );
  expect(await Promise.all(rounds)).toEqual([
    ['Ann', FORGOTTEN_NAME],
    ['Ann', 'Gus'],
  ]);
});

test('signing an old device out ends the secrets that it had', async () => {
  const { url, on } = await familyAfter();
  await on('annPhone').do('signOut', { device: await on('annLaptop').id() });
  expect((await visitor(url, club, secretOf('Ann'))).id).toBeNull();
  expect((await visitor(url, club, given.annPhone)).id).toBe('m1');
});

test('someone who joined afresh with a secret that had been ended keeps that seat', async () => {
  const alias = `(SELECT text FROM notes WHERE name = 'alias:${keyFor(club, secretOf('Ben'))}')`;
  const { url } = await familyAfter(
    `UPDATE setups SET setup = replace(setup, '${keyFor(club, secretOf('Cleo'))}', ${alias})`,
  );
  expect((await visitor(url, club, secretOf('Ben'))).id).toBe('m4');
});

test('the seat of a person who has lapsed is nobody’s, and one past their time is kept', async () => {
  const { url, on } =
    await familyAfter(`DELETE FROM folders WHERE folder = 'person:' || ${ofPerson('Ann')};
    UPDATE folders SET expires_at = 0`);
  expect(await on('annLaptop').person()).toBeNull();
  const again = deviceWith(url, '');
  await again.adopt(await visitor(url, club, secretOf('Ann')));
  expect(await again.do('record')).toMatchObject({ games: 3 });
  expect(await on('benPhone').do('record')).toMatchObject(records.benPhone);
});

test.each([
  ['cut short', 'substr(play, 1, 50)'],
  ['not UTF-8', `CAST(x'7bff00fe' AS TEXT)`],
  ['from a newer release', `json_set(play, '$.format', 9)`],
])('a room whose play is %s costs no other, nor its games in records', async (_, play) => {
  const { url, on, store, damaged } = await familyAfter(
    `UPDATE rooms SET play = ${play} WHERE code = '${club}'`,
  );
  expect(damaged).toBe(1);
  await (await connect(url)).refused('unreadable-table', 'open', {
    code: club,
    secret: secretOf('Ann'),
  });
  expect(
    await store.db.selectFrom('setups').select('setup').where('code', '=', club).execute(),
  ).toEqual([{ setup: expect.stringMatching(/^\{"format":2.*"Club"/) }]);
  expect((await visitor(url, attic, secretOf('Hana'))).id).toBe('m1');
  expect(await on('annLaptop').do('record')).toMatchObject(records.annLaptop);
});

test('a damaged message, result or round costs only itself', async () => {
  const lines = [line('chat', 0), line('results', 2), line('game-2', 0)].join(' OR ');
  const { url, on, damaged } =
    await familyAfter(`UPDATE lines SET text = substr(text, 1, 20) WHERE ${lines};
    INSERT INTO lines (code, list, text) SELECT code, list, text FROM lines WHERE ${line('chat', 1)} OR ${line('results', 3)}`);
  expect(damaged).toBe(5);
  expect((await visitor(url, club, secretOf('Ann'))).state.chat).toMatchObject([
    { number: 2 },
    { number: 4 },
  ]);
  expect((await tableData(url, club, 'history')).games.map(({ number }) => number)).toEqual([
    4, 2, 1,
  ]);
  expect(await tableData(url, club, 'games/2')).toMatchObject({ code: 'no-game' });
  expect(await tableData(url, club, 'games/3')).toMatchObject({
    players: ['Ann', 'Benjamin', 'Dev'],
  });
  // Each record had its own copy of the result.
  expect(await on('devPc').do('record')).toMatchObject(records.devPc);
  expect(await on('annLaptop').do('record')).toMatchObject(records.annLaptop);
});

test('a damaged profile and holdings cost a name, and no seat, game or device', async () => {
  const { on, damaged } = await familyAfter(
    `UPDATE notes SET text = '{' WHERE folder = 'person:' || ${ofPerson('Ann')}`,
  );
  expect(damaged).toBe(2);
  expect((await on('annPhone').person()).devices).toHaveLength(2);
  expect((await on('annPhone').open(post)).id).toBe('m1');
  expect(await on('annLaptop').do('record')).toMatchObject(records.annLaptop);
});
