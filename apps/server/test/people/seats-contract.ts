import { randomUUID } from 'node:crypto';
import { range } from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { connect } from '../support/client.ts';
import { stackDeck } from '../support/deck.ts';
import { Device, deeds, linkOf, paired, personAt, tablesOf } from '../support/device.ts';
import {
  dealtGame,
  EASY_DEAL,
  elapse,
  eventually,
  hangUp,
  LINGER_MS,
  lobbyOf,
  member,
  WAY_OUT,
} from '../support/table.ts';

export function seatsContract(start) {
  test('a first game makes the person, and another name at a table is still them', async () => {
    const { url } = await start();
    const phone = new Device(url);
    const own = await phone.create('Ann');
    expect(await phone.person()).toMatchObject({ name: 'Ann' });
    const [ben] = await lobbyOf(url, 1);
    const { id } = await phone.join(ben.room.code, 'Grandma');

    phone.token = randomUUID();
    expect((await phone.open(ben.room.code.toLowerCase())).id).toBe(id);
    expect(await phone.person()).toMatchObject({ name: 'Ann', devices: [{}] });
    const listed = (await tablesOf(phone)).map(({ code, you }) => [
      code,
      you[0].name,
      you[0].isOwn,
    ]);
    expect(listed.sort()).toEqual(
      [
        [ben.room.code, 'Grandma', true],
        [own.room.code, 'Ann', true],
      ].sort(),
    );
  });

  test('a second tab is the same member, so it cannot take a computer’s hand', async () => {
    const server = await start();
    const [ann] = await dealtGame(server, 2, { bots: ['easy'] });
    const tab = await (await personAt(server.url, 'Ann', ann)).open(ann.room.code);
    await tab.do('join', { name: 'Someone' });
    await tab.send('sit', { bot: ann.room.seats[2].id });
    expect([tab.id, tab.view.hand, tab.room.seats[2].bot]).toEqual([ann.id, ann.view.hand, 'easy']);
  });

  test('the list says whose turn it is, and a locked table opens for its member’s device', async () => {
    const server = await start();
    const [ann, ben] = await dealtGame(server, 2, { locked: false });
    await ann.do('configure', { locked: true });
    const [anns, bens] = [
      await personAt(server.url, 'Ann', ann),
      await personAt(server.url, 'Ben', ben),
    ];
    const players = [{ name: 'Ann' }, { name: 'Ben' }];
    expect(await tablesOf(anns)).toMatchObject([
      { name: null, namedAfter: 'Ann', phase: 'playing', isYourTurn: true, players },
    ]);
    expect(await tablesOf(bens)).toMatchObject([{ isYourTurn: false }]);
    await (await anns.open(ann.room.code)).play(WAY_OUT);
    expect(await tablesOf(anns)).toMatchObject([{ phase: 'betweenRounds', isYourTurn: false }]);
  });

  test('someone else on a device has a seat that is kept, told to the table, and not the person’s', async () => {
    const { url } = await start();
    const phone = new Device(url);
    const mom = await phone.create('Mom');
    const { code } = mom.room;
    const child = await phone.join(code, 'Tim', { secret: randomUUID() });
    expect(deeds(child)).toContain('shareDevice');
    expect([(await phone.open(code)).id, (await phone.open(code, { as: child.id })).id]).toEqual([
      mom.id,
      child.id,
    ]);
    const { seats } = await phone.do('seats', { code });
    expect(seats).toMatchObject([
      { name: 'Mom', isOwn: true },
      { name: 'Tim', isOwn: false },
    ]);
    const laptop = await paired(phone);
    expect((await laptop.open(code, { as: child.id })).id).toBe(mom.id);
  });

  test('two at one device are both present and both ready, and nobody else can be brought along', async () => {
    const server = await start();
    const phone = new Device(server.url);
    const mom = await phone.create('Mom');
    const { code } = mom.room;
    const tim = await phone.join(code, 'Tim', { secret: randomUUID() });
    const ben = await member(server.url, code, 'Ben');
    await mom.do('configure', { rules: { handSize: 3 } });
    stackDeck(server, { ...EASY_DEAL, hands: EASY_DEAL.hands.slice(0, 3) });
    await mom.do('start');
    await mom.play(WAY_OUT);

    const both = await phone.open(code, { as: tim.id, with: [mom.id, ben.id] });
    const present = () => both.room.people.map((one) => one.present);
    for (const gone of [mom, tim, ben]) await hangUp(server, gone);
    await eventually(async () => {
      await elapse(server, LINGER_MS, [both]);
      expect(present()).toEqual([true, true, false]);
    });
    expect(both.room).toMatchObject({ you: tim.id, host: mom.id });
    await both.do('ready', { round: 1 });
    expect(both.room.seats.map(({ ready }) => ready)).toEqual([true, true, false]);

    await both.do('open', { code, as: tim.id });
    await elapse(server, LINGER_MS, [both]);
    expect(present()).toEqual([false, true, false]);
  });

  test('a locked table’s games are for its members, by cookie, token or bearer', async () => {
    const server = await start();
    const { url } = server;
    const [ann, ben] = await dealtGame(server, 2, { rules: { rounds: 1 } });
    const [anns, bens] = [await personAt(url, 'Ann', ann), await personAt(url, 'Ben', ben)];
    const bensLink = await linkOf(ben);
    await ann.play(WAY_OUT);
    const table = `${url}/api/tables/${ann.room.code}`;
    const { id } = await (await fetch(`${table}/games/1/review`)).json();
    const review = await (await fetch(`${url}/api/reviews/${id}/rounds/1`)).text();
    expect([review.includes('8H>N'), `${id}${review}`.includes(ann.room.code)]).toEqual([
      true,
      false,
    ]);

    await ann.do('remove', { member: ben.id, lock: true });
    const paths = [
      'history',
      'standings',
      'seasons',
      'seasons/1',
      'results.csv',
      'former',
      'games/1',
      'games/1/rounds/1',
      'games/1/review',
    ];
    const urls = [...paths.map((path) => `${table}/${path}`), `${url}/api/reviews/${id}`];
    const bearer = (secret) => ({ Authorization: `Bearer ${secret}` });
    for (const [status, headers] of [
      [200, bearer(ann.secret)],
      [200, { Cookie: anns.cookie }],
      [200, { ...anns.credentials, Cookie: '' }],
      [403, { Cookie: anns.cookie, Origin: 'https://elsewhere.example' }],
      [403, {}],
      [403, bearer(ben.secret)],
      [403, bearer(bensLink)],
      [403, bens.credentials],
    ]) {
      for (const address of urls)
        expect((await fetch(address, { headers })).status, address).toBe(status);
    }
    expect(await tablesOf(bens)).toEqual([]);
    expect(await bens.do('games')).toMatchObject({ games: [{ table: null, review: null }] });
    expect(await (await connect(url, bensLink)).open(ann.room.code)).toMatchObject({
      code: 'locked',
    });
  });

  test('one who left long ago has their standings back, and a deleted table leaves the list', async () => {
    const server = await start({ env: { LIMIT_SCALE: '10' } });
    const [ann, ben] = await dealtGame(server, 2, { rules: { rounds: 1 } });
    const { code } = ann.room;
    const device = await personAt(server.url, 'Ben', ben);
    await ann.play(WAY_OUT);
    const { id } = ben;
    await ben.do('remove', { member: id });
    for (const _ of range(15)) {
      const guest = await member(server.url, code, 'Guest', true);
      await guest.do('remove', { member: guest.id });
    }
    const former = await (await fetch(`${server.url}/api/tables/${code}/former`)).json();
    expect(former).toEqual({
      people: [{ id, name: 'Ben', face: null, played: 1, won: 0 }],
      next: null,
    });
    const back = await device.join(code, 'Ben');
    expect(back.room.people.at(-1)).toMatchObject({ id, played: 1 });
    await ann.do('delete');
    expect(await tablesOf(device)).toEqual([]);
  });
}
