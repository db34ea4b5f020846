// One family's server, first under release 1.0 and then under 1.1. The JSON beside each dump holds
// its codes, cookies and given secrets, and what that release showed.
//
//   club   1.0: Ann, Ben and Cleo play; Cleo leaves, and another Cleo joins; Ann and Ben play.
//          1.1: Ben becomes Benjamin; Dev plays and leaves; a troll is removed; a game is abandoned.
//   attic  1.0: locked, in its second round. 1.1 made one move, so its two texts differ in format.
//   shed   1.0: Jun's empty lobby.
//   inn    1.1: deleted after a game of Ann and Ben.
//   cafe   1.1: Gus finishes Finn's game, and then uses Forget me; Ann takes it off her list.
//   post   1.1: slow and locked, and Eve's seat has been claimed.
import { replayRecord } from '@kings-corner/rules/records';
import { expect } from 'vitest';
import { Device } from '../support/device.ts';
import { onTurn, settled, visitor } from '../support/table.ts';
import { fixture } from './format-dumps.ts';

export const secretOf = (name) => `secret-of-${name}-before-format-3`;

export function familyIn(format, source = 'sqlite') {
  return JSON.parse(fixture(`format-${format}-family.json`))[source];
}

export function deviceWith(url, cookie) {
  return Object.assign(new Device(url), { cookie });
}

export async function tableData(url, code, path, secret = secretOf('Ann')) {
  const headers = { Authorization: `Bearer ${secret}` };
  return (await fetch(`${url}/api/tables/${code}/${path}`, { headers })).json();
}

async function expectToPlayOn(players, play) {
  expect(players[0].state.play).toMatchObject(play);
  const mover = onTurn(players);
  await mover.play('end');
  await settled(players);
  expect(players[0].state.play.turn).not.toBe(play.turn);
}

async function expectFirstTables(url, { codes, plays, results }) {
  const { club, attic, shed } = codes;
  const [hana, ivo] = [
    await visitor(url, attic, secretOf('Hana')),
    await visitor(url, attic, secretOf('Ivo')),
  ];
  expect(hana.room).toMatchObject({
    name: 'Attic',
    settings: { locked: true },
    game: { round: 2 },
  });
  const soFar = await tableData(url, attic, 'games/2', secretOf('Hana'));
  expect(replayRecord(JSON.stringify(soFar)).rounds[0].game.totals).toEqual(plays.attic.totals);
  await expectToPlayOn([hana, ivo], plays.attic);
  expect((await visitor(url, shed, secretOf('Jun'))).room).toMatchObject({
    namedAfter: 'Jun',
    you: 'm1',
  });

  const games = (await tableData(url, club, 'history')).games.reverse();
  expect(games).toMatchObject(results);
  // The Cleo who is there now did not play.
  expect(games[0].players.map(({ id }) => id)).toEqual(['m1', 'm2']);
  expect(games[0].teams.map(({ ids }) => ids)).toEqual([['m1'], ['m2'], ['']]);
}

export async function expectFamilyOf1({ url }, source) {
  const saved = familyIn(1, source);
  await expectFirstTables(url, saved);
  const games = {};
  for (const name of ['Ann', 'Ben', 'Cleo']) {
    const device = new Device(url);
    const client = await visitor(url, saved.codes.club, secretOf(name));
    expect(client.state.chat).toMatchObject([{ name: 'Ben', text: 'Said in 1.0' }]);
    await device.adopt(client);
    games[name] = (await device.do('record')).games;
  }
  expect(games).toEqual({ Ann: 2, Ben: 2, Cleo: 0 });
}

async function expectPersons(url, { cookies, records, pushKey }) {
  const on = (name) => deviceWith(url, cookies[name]);
  expect(await on('annPhone').person()).toMatchObject({
    name: 'Ann',
    face: '🦊',
    language: 'fr',
    devices: [{ label: { browser: 'Firefox' }, isThis: false }, { isThis: true }],
  });
  expect(await on('annPhone').do('pushKey')).toEqual({ key: pushKey, isSubscribed: true });
  expect(await on('annLaptop').do('pushKey')).toEqual({ key: pushKey, isSubscribed: false });
  for (const name of ['annLost', 'benDesktop', 'gusPc']) expect(await on(name).person()).toBeNull();
  for (const [name, record] of Object.entries(records)) {
    expect(await on(name).do('record'), name).toMatchObject(record);
  }
  // Release 1.1 had given her the game of the Cleo before her.
  expect(await on('cleoPc').do('record')).toMatchObject({ games: 0 });
  const { tables } = await on('annLaptop').do('tables');
  expect(tables.map(({ name }) => name)).toEqual(['Post', 'Club']);
  const { games } = await on('annLaptop').do('games');
  const places = games.map(
    ({ table, isOnDevice }) => table?.name ?? (isOnDevice ? 'device' : 'gone'),
  );
  expect(places).toEqual(['Cafe', 'gone', 'Club', 'Club', 'Club', 'device']);
}

async function expectWaysIn(url, { codes: { club, cafe, post }, cookies, given, ownerLink }) {
  const bySecret = async (code, secret) => (await visitor(url, code, secret)).id;
  const byCookie = async (code, name) => (await deviceWith(url, cookies[name]).open(code)).id;
  expect({
    ann: [await bySecret(club, secretOf('Ann')), await bySecret(club, given.annPhone)],
    annsDevices: [await byCookie(club, 'annLaptop'), await byCookie(post, 'annPhone')],
    annsLostPhone: [await bySecret(club, given.annLost), await byCookie(club, 'annLost')],
    bensPhone: [await bySecret(club, given.benPhone), await byCookie(club, 'benPhone')],
    bensOldDesktop: [await bySecret(club, secretOf('Ben')), await byCookie(club, 'benDesktop')],
    offTheList: [await bySecret(cafe, secretOf('Ann')), await bySecret(cafe, given.annPhoneAtCafe)],
    forgotten: await bySecret(cafe, secretOf('Gus')),
  }).toEqual({
    ann: ['m1', 'm1'],
    annsDevices: ['m1', 'm1'],
    annsLostPhone: [null, null],
    bensPhone: ['m2', 'm2'],
    bensOldDesktop: [null, null],
    offTheList: ['m1', null],
    forgotten: null,
  });
  const finn = await visitor(url, cafe, secretOf('Finn'));
  await finn.open(cafe, { ownerLink });
  expect(finn.room.owner).toBe(finn.id);
}

async function expectClub(url, { codes: { club, cafe }, cookies }) {
  const ann = await visitor(url, club, secretOf('Ann'));
  expect(ann.room).toMatchObject({
    call: 'https://meet.example/club',
    people: ['Ann', 'Benjamin', 'Cleo'].map((name) => ({ name, rank: 'regular' })),
    formerPeople: [{ name: 'Dev', played: 1 }],
  });
  expect(ann.state.chat).toMatchObject([
    { text: 'Said in 1.0' },
    { text: 'Goodbye' },
    { nudged: 'm2' },
  ]);
  const dev = await deviceWith(url, cookies.devPc).join(club, 'Dev');
  expect(dev.room.people.at(-1)).toMatchObject({ name: 'Dev', played: 1 });
  // Release 1.1 credited both who had the seat, and a finished result does not change.
  expect((await tableData(url, cafe, 'history')).games).toMatchObject([
    {
      teams: [{ ids: ['m1'] }, { ids: ['m3'] }],
      players: [{ id: 'm1' }, { id: 'm2' }, { id: 'm3' }],
    },
  ]);
}

export async function expectFamilyOf2({ url }, source) {
  const saved = familyIn(2, source);
  const { post } = saved.codes;
  await expectPersons(url, saved);
  await expectFirstTables(url, saved);
  await expectWaysIn(url, saved);
  await expectClub(url, saved);

  const ann = await deviceWith(url, saved.cookies.annPhone).open(post);
  expect(ann.room.settings).toMatchObject({ slow: true, deadline: 3, locked: true });
  await expectToPlayOn([ann, await visitor(url, post, secretOf('NewEve'))], saved.plays.post);
  expect((await visitor(url, post, secretOf('Eve'))).room.displaced).toMatchObject({ name: 'Eve' });
}
