import { randomUUID } from 'node:crypto';
import { range } from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { connect } from '../support/client.ts';
import { stackDeck } from '../support/deck.ts';
import { Device, paired, personAt, wasClosed } from '../support/device.ts';
import {
  comeBack,
  dealtGame,
  EASY_DEAL,
  elapse,
  eventually,
  goAway,
  hangUp,
  LINGER_MS,
  lobbyOf,
  member,
  visitor,
  WAY_OUT,
} from '../support/table.ts';

const tablesOf = async (device) => (await device.do('tables')).tables;
const deeds = ({ room }) => room.announcements.map(({ deed }) => deed);

async function linkOf(client) {
  return (await client.send('seatLink')).secret;
}

/** Ben agrees that a new device is Ann, who owns the table and is away. */
export async function claimedOwner(server) {
  const [ann, ben] = await dealtGame(server, 2);
  const old = await personAt(server.url, 'Ann', ann);
  await goAway(server, ann, [ben]);
  const added = new Device(server.url);
  const claimant = await added.open(ann.room.code);
  await claimant.do('claim', { member: ann.id });
  await ben.do('answerClaim', { claim: claimant.room.claim.id, agree: true });
  await elapse(server, 15_000, [ben, claimant]);
  expect(claimant.id).toBe(ann.id);
  return { old, added, claimant, code: ann.room.code, id: ann.id };
}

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

  test('a seat link opens one seat on any device, again and again, and nothing else', async () => {
    const { url } = await start();
    const phone = new Device(url);
    const [ann, elsewhere] = [await phone.create('Ann'), await phone.create('Ann')];
    const { code } = ann.room;
    const secret = await linkOf(ann);
    const tablet = new Device(url);
    for (const fields of [{ secret }, { secret }, {}])
      expect((await tablet.open(code, fields)).id).toBe(ann.id);
    await ann.sync();
    expect(deeds(ann)).toEqual(['newDevice']);
    expect((await visitor(url, code, secret)).id).toBe(ann.id);
    expect([await tablet.person(), (await tablet.open(elsewhere.room.code)).id]).toEqual([
      null,
      null,
    ]);
    expect(await tablesOf(tablet)).toMatchObject([{ code }]);
  });

  test('an invite makes its opener a person, whom its link outlasts', async () => {
    const { url } = await start();
    const [ann] = await lobbyOf(url, 1);
    const { secret, member: id } = await ann.send('invite', { name: 'Grandma' });
    const tablet = new Device(url);
    const grandma = await tablet.open(ann.room.code, { secret });
    expect([grandma.id, (await tablet.person()).name]).toEqual([id, 'Grandma']);
    const other = await new Device(url).open(ann.room.code, { secret });
    await (await tablet.open(ann.room.code)).do('endLinks', { member: id });
    await other.until(wasClosed);
    expect((await tablet.open(ann.room.code)).id).toBe(id);
    expect((await visitor(url, ann.room.code, secret)).id).toBeNull();
  });

  test('the owner ends a member’s links, with every device that came by one', async () => {
    const { url } = await start();
    const [ann, ben] = await lobbyOf(url, 2);
    const { code } = ann.room;
    const secret = await linkOf(ben);
    const devices = [new Device(url), new Device(url)];
    const tabs = [await devices[0].open(code, { secret }), await devices[1].open(code, { secret })];
    await ann.do('endLinks', { member: ben.id });
    await Promise.all(tabs.map((tab) => tab.until(wasClosed)));
    for (const device of devices) expect((await device.open(code)).id).toBeNull();
  });

  test('a revoked secret can look on, and cannot become a member', async () => {
    const server = await start();
    const [ann, ben] = await lobbyOf(server.url, 2);
    await ann.do('endLinks', { member: ben.id });
    await (await comeBack(server, ben)).refused('signed-out', 'join', { name: 'Ben' });
  });

  test('removal ends an invite’s link, even once its member is a regular again', async () => {
    const { url } = await start();
    const [ann] = await lobbyOf(url, 1);
    const { code } = ann.room;
    const { secret, member: id } = await ann.send('invite', { name: 'Gran' });
    const tablet = new Device(url);
    await tablet.open(code, { secret });
    await ann.do('remove', { member: id });
    expect((await tablet.join(code, 'Gran')).id).toBe(id);
    await ann.do('vouch', { member: id });
    expect((await visitor(url, code, secret)).id).toBeNull();
  });

  test('signing a device out ends its unused invites, and none that is in use', async () => {
    const { url } = await start();
    const phone = new Device(url);
    const ann = await phone.create('Ann');
    const { code } = ann.room;
    const [used, unused] = [
      await ann.send('invite', { name: 'Gran' }),
      await ann.send('invite', { name: 'Pop' }),
    ];
    await visitor(url, code, used.secret);
    await (await paired(phone)).do('signOut', { device: await phone.id() });
    expect((await visitor(url, code, used.secret)).id).toBe(used.member);
    expect((await visitor(url, code, unused.secret)).id).toBeNull();
  });

  test('a table that was handed to a claimant is not the displaced device’s to take', async () => {
    const server = await start();
    const [ann, ben] = await lobbyOf(server.url, 2);
    await ann.do('vouch', { member: ben.id });
    await goAway(server, ben, [ann]);
    const claimant = await visitor(server.url, ann.room.code);
    await claimant.do('claim', { member: ben.id });
    await ann.do('answerClaim', { claim: claimant.room.claim.id, agree: true });
    await elapse(server, 15_000, [ann, claimant]);
    await ann.do('handOver', { member: ben.id });
    await claimant.do('configure', { name: 'Mine' });
    const lost = await comeBack(server, ben);
    await lost.do('reclaim');
    await lost.refused('not-owner', 'delete');
    expect(lost.room.owner).toBe(ann.id);
  });

  test('a program that ends its links keeps its own secret', async () => {
    const server = await start();
    const [ann] = await lobbyOf(server.url, 1);
    const secret = await linkOf(ann);
    await ann.do('endLinks', { member: ann.id });
    expect((await visitor(server.url, ann.room.code, secret)).id).toBeNull();
    expect((await comeBack(server, ann)).id).toBe(ann.id);
  });

  test('stored secrets are handed in: one seat is the person’s, and by one person', async () => {
    const { url } = await start();
    const [ann, ben, cleo] = await lobbyOf(url, 3);
    const { code } = ann.room;
    const [one, two] = [new Device(url), new Device(url)];
    const wrong = [{ code: 'CFHJKLMQ' }, { code: '?' }, { secret: ann.id }];
    await one.do('handIn', {
      seats: wrong.map((part) => ({ code, secret: ann.secret, isOwn: true, ...part })),
    });
    expect([await one.person(), await tablesOf(one)]).toEqual([null, []]);

    for (const [client, isOwn] of [
      [cleo, false],
      [ann, true],
      [ben, true],
      [ann, true],
    ])
      await one.adopt(client, isOwn);
    await two.adopt(ann);
    const owned = async (device) =>
      (await device.do('seats', { code })).seats
        .map(({ name, isOwn }) => `${name} ${isOwn}`)
        .sort();
    expect([await owned(one), await owned(two)]).toEqual([
      ['Ann true', 'Ben false', 'Cleo false'],
      ['Ann false'],
    ]);
    expect([(await one.person()).name, await two.person()]).toEqual(['Ann', null]);
  });

  test('signing a device out ends its sockets, tokens and links, also at a table off the list', async () => {
    const server = await start();
    const [ann, ben] = await dealtGame(server, 2);
    const { code } = ann.room;
    const phone = await personAt(server.url, 'Ann', ann);
    expect(await phone.call('signOut', { device: await phone.id() })).toBe('last-device');
    const laptop = await paired(phone);
    const [tab, staying] = [await phone.open(code), await laptop.open(code)];
    const [made, kept] = [await linkOf(tab), await linkOf(staying)];
    await laptop.do('forgetTable', { code });
    expect(await tablesOf(phone)).toMatchObject([]);

    const { cookie, token } = phone;
    await laptop.do('signOut', { device: await phone.id() });
    await Promise.all([ann.until(wasClosed), tab.until(wasClosed)]);
    expect(await tab.open(code)).toEqual({ ok: false, code: 'signed-out' });
    for (const held of [
      { cookie, token },
      { cookie, token: randomUUID() },
      { cookie: '', token },
    ]) {
      const copy = Object.assign(new Device(server.url), held);
      const socket = await copy.connect();
      await socket.open(code);
      expect([socket.state?.room.you ?? null, await copy.call('tables')]).toEqual([
        null,
        'signed-out',
      ]);
    }
    for (const secret of [ann.secret, made])
      expect((await visitor(server.url, code, secret)).id).toBeNull();

    await staying.play('8H>N');
    expect([wasClosed(staying), wasClosed(ben)]).toEqual([false, false]);
    expect((await visitor(server.url, code, kept)).id).toBe(ann.id);
    await laptop.open(code);
    expect(await tablesOf(laptop)).toMatchObject([{ code }]);
  });

  test('a browser that keeps no storage stays one device, and all its tokens end with it', async () => {
    const { url } = await start();
    const phone = new Device(url);
    const { room } = await phone.create('Ann');
    const laptop = await paired(phone);
    await phone.do('get');
    const tokens = [phone.token, ...range(12).map(() => randomUUID())];
    for (const token of tokens)
      expect((await Object.assign(phone, { token }).person()).devices).toHaveLength(2);
    await laptop.do('signOut', { device: await phone.id() });
    for (const token of tokens) {
      const tab = await Object.assign(new Device(url), { token }).connect();
      await tab.open(room.code);
      expect(tab.state?.room.you ?? null).toBeNull();
    }
  });

  test('a claim gives one member, and the person takes it back from another device', async () => {
    const server = await start();
    const { old, added, code, id } = await claimedOwner(server);
    expect(await tablesOf(added)).toMatchObject([{ code, you: [{ standing: 'member' }] }]);
    expect(await tablesOf(old)).toMatchObject([
      { isYourTurn: false, you: [{ member: id, standing: 'displaced' }] },
    ]);
    const back = await (await paired(old)).open(code);
    await back.do('reclaim');
    expect([back.id, await tablesOf(added)]).toEqual([id, []]);
  });

  test.each([
    ['her old device', async ({ old, code }) => (await old.open(code)).do('confirmClaim')],
    [
      'a merge',
      async ({ old, added, code }) => {
        const tab = await old.open(code);
        await paired(old, added);
        await tab.until(wasClosed);
        await tab.open(code);
      },
    ],
  ])(
    'a claim on the owner is confirmed by %s, and both devices are then her',
    async (_, confirm) => {
      const stage = await claimedOwner(await start());
      const { old, added, claimant, code, id } = stage;
      await claimant.refused('owner-unconfirmed', 'delete');
      await confirm(stage);
      for (const device of [old, added]) {
        const tab = await device.open(code);
        expect(tab.room).toMatchObject({
          you: id,
          owner: id,
          displaced: null,
          ownerUnconfirmed: false,
        });
      }
    },
  );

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
