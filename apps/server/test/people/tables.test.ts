import { PERSON_LIMITS } from '@kings-corner/protocol';
import { range } from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { Device, paired, personAt, wasClosed } from '../support/device.ts';
import { testServer } from '../support/server.ts';
import {
  comeBack,
  dealtGame,
  elapse,
  goAway,
  lobbyOf,
  visitor,
  WAY_OUT,
} from '../support/table.ts';

const tablesOf = async (device) => (await device.do('tables')).tables;

test('a browser that lost its storage gets its seat back, even at a locked table', async () => {
  const server = await testServer();
  const [ann, ben] = await dealtGame(server, 2);
  await ann.do('configure', { locked: true });
  const { version } = ann.state;
  const device = await personAt(server.url, 'Ann', ann, ann);
  const again = await device.open(ann.room.code.toLowerCase());
  expect([again.id, again.view.hand, again.state.version]).toEqual([
    ann.id,
    ann.view.hand,
    version,
  ]);
  expect(again.secret).not.toBe(ann.secret);
  expect((await device.open(ann.room.code)).secret).toBe(again.secret);

  const bens = await personAt(server.url, 'Ben', ben);
  const players = [{ name: 'Ann' }, { name: 'Ben' }];
  const you = [{ member: ann.id, name: 'Ann', standing: 'member' }];
  expect(await tablesOf(device)).toMatchObject([
    { name: 'Ann’s table', namedAfter: 'Ann', phase: 'playing', isYourTurn: true, players, you },
  ]);
  expect(await tablesOf(bens)).toMatchObject([{ isYourTurn: false }]);
  await again.play(WAY_OUT);
  expect(await tablesOf(device)).toMatchObject([{ phase: 'betweenRounds', isYourTurn: false }]);
});

test('only a member’s secret is identified or adopted, and by one person', async () => {
  const { url } = await testServer({ env: { LIMIT_SCALE: '0.02' } });
  const [ann] = await lobbyOf(url, 1);
  const seat = { code: ann.room.code, secret: ann.secret };
  const [one, two] = [await personAt(url, 'One'), await personAt(url, 'Two')];
  for (const wrong of [{ code: 'CFHJKLMQ' }, { code: '?' }, { secret: ann.id }]) {
    for (const call of ['identify', 'adopt']) {
      expect(await one.call(call, { ...seat, ...wrong })).toBe('not-a-member');
    }
  }
  // Tables that expired long ago have not used up the address's guesses.
  await visitor(url, seat.code);
  expect(await new Device(url).do('identify', seat)).toMatchObject({
    name: 'Ann',
    whose: 'nobodys',
  });

  const answers = await Promise.all([one.adopt(ann), two.adopt(ann)]);
  expect(answers).toEqual(expect.arrayContaining([{}, 'someone-elses']));
  const [winner, loser] = answers[0] === 'someone-elses' ? [two, one] : [one, two];
  expect(await winner.do('identify', seat)).toMatchObject({ whose: 'yours' });
  expect(await loser.do('identify', seat)).toMatchObject({ whose: 'someone-elses' });
  expect([await loser.do('secrets', seat), await tablesOf(loser)]).toEqual([{ you: [] }, []]);
});

test('signing a device out closes its sockets and ends its secrets, for good', async () => {
  const server = await testServer();
  const [ann, ben] = await dealtGame(server, 2);
  const { code } = ann.room;
  const phone = await personAt(server.url, 'Ann', ann);
  expect(await phone.call('signOut', { device: await phone.id() })).toBe('last-device');
  const laptop = await paired(phone);
  const [given, staying] = [await phone.open(code), await laptop.open(code)];

  await laptop.do('signOut', { device: await phone.id() });
  await Promise.all([ann.until(wasClosed), given.until(wasClosed)]);
  expect(await ann.move('end')).toEqual({ ok: false, code: 'no-table-open' });
  expect([await phone.person(), await phone.call('secrets', { code })]).toEqual([
    null,
    'no-person',
  ]);
  await staying.play('8H>N');
  expect([wasClosed(staying), wasClosed(ben)]).toEqual([false, false]);

  await paired(laptop, phone);
  expect((await phone.open(code)).id).toBe(staying.id);
  for (const ended of [ann, given]) {
    expect((await comeBack(server, ended)).id).toBeNull();
    expect(await phone.adopt(ended)).toBe('not-a-member');
  }
});

test('a private link ends with any device that adopted it, and may then join afresh', async () => {
  const server = await testServer();
  const [ann] = await lobbyOf(server.url, 1);
  const { id } = ann;
  const phone = await personAt(server.url, 'Ann', ann);
  const borrowed = await paired(phone);
  await borrowed.adopt(ann);
  await borrowed.do('signOut', { device: await borrowed.id() });

  const newcomer = await comeBack(server, ann);
  await newcomer.do('join', { name: 'Ben' });
  await borrowed.do('save', { name: 'Ben' });
  expect(await borrowed.adopt(newcomer)).toEqual({});
  expect((await borrowed.open(ann.room.code)).id).toBe(newcomer.id);
  expect([newcomer.id === id, (await phone.open(ann.room.code)).id]).toEqual([false, id]);
});

test('a claim gives one member, and the person takes it back from another device', async () => {
  const server = await testServer();
  const [ann, ben] = await dealtGame(server, 2);
  const [elsewhere] = await lobbyOf(server.url, 1);
  const { code } = ann.room;
  const anns = await personAt(server.url, 'Ann', ann, elsewhere);
  await goAway(server, ann, [ben]);
  const claimant = await visitor(server.url, code);
  await claimant.do('claim', { member: ann.id });
  await ben.do('answerClaim', { claim: claimant.room.claim.id, agree: true });
  await elapse(server, 15_000, [ben, claimant]);
  await claimant.do('configure', { locked: true });

  const claimants = await personAt(server.url, 'Someone', claimant);
  expect(await tablesOf(claimants)).toMatchObject([{ code, you: [{ standing: 'member' }] }]);
  expect(await tablesOf(anns)).toMatchObject([
    { code, isYourTurn: false, you: [{ member: ann.id, standing: 'displaced' }] },
    { code: elsewhere.room.code },
  ]);
  const back = await (await paired(anns)).open(code);
  await back.do('reclaim');
  expect([back.id, await tablesOf(claimants)]).toEqual([ann.id, []]);
});

test('someone who was removed sees no players, and a deleted table leaves the list', async () => {
  const server = await testServer();
  const [ann, ben] = await dealtGame(server, 2);
  const device = await personAt(server.url, 'Ben', ben);
  await ann.play(WAY_OUT);
  await ann.do('remove', { member: ben.id, lock: true });
  expect(await tablesOf(device)).toMatchObject([{ players: [], you: [{ standing: 'former' }] }]);
  await ann.do('delete');
  expect(await tablesOf(device)).toEqual([]);
  await device.do('forget');
});

test('forgetting a table ends the secrets given for it, and forgetting a person all', async () => {
  const server = await testServer();
  const [ann] = await lobbyOf(server.url, 1);
  const { code, you } = ann.room;
  const phone = await personAt(server.url, 'Ann', ann);
  const laptop = await paired(phone);
  const given = await laptop.open(code);
  await phone.do('forgetTable', { code });
  await given.until(wasClosed);
  expect([await tablesOf(laptop), (await comeBack(server, ann)).id]).toEqual([[], you]);

  await phone.adopt(ann);
  const second = await laptop.open(code);
  expect((await comeBack(server, given)).id).toBeNull();
  await phone.do('forget');
  await Promise.all([ann.until(wasClosed), second.until(wasClosed)]);
  expect([phone.cookie.split('=')[1], await laptop.person()]).toEqual(['', null]);
  for (const ended of [ann, second]) expect((await comeBack(server, ended)).id).toBeNull();
});

test('past the limit the longest unused table drops off, but not a game under way', async () => {
  const server = await testServer();
  const [playing] = await dealtGame(server, 2);
  const device = await personAt(server.url, 'Ann', playing);
  const codes = [];
  for (const _ of range(PERSON_LIMITS.tables)) {
    server.clock.advance(1);
    const code = await server.rooms.create({ name: 'Ann', secret: playing.secret });
    await device.do('adopt', { code, secret: playing.secret });
    codes.unshift(code);
  }
  const listed = (await tablesOf(device)).map(({ code }) => code);
  expect(listed).toEqual([...codes.slice(0, -1), playing.room.code]);
});
