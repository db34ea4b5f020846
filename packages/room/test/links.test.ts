import { LIMITS } from '@kings-corner/protocol';
import { range } from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { deeds, gameOf, lobbyOf, texts } from './gathering.ts';

function phoneWith(room, secret) {
  return Object.assign(room.device(secret), { token: `token-${room.tabs.length}` });
}

test('an invite makes a new regular, whose link is new once and then announced on each device', async () => {
  const [room, ann, ben] = await lobbyOf(2);
  await ann.say('Before');
  await ben.refused('not-host', 'invite', { name: 'Gran' });
  const { secret, member } = await ann.do('invite', { name: 'Ben', easy: true, language: 'pl' });
  await ann.do('configure', { locked: true });
  expect(ben.person('Ben 2')).toMatchObject({ id: member, rank: 'regular', invitedBy: ann.id });
  expect(JSON.stringify([ben.state, await room.saved()])).not.toContain(secret);
  await ann.refused('no-such-player', 'handOver', { member });
  await ben.refused('no-such-player', 'seatLink', { member });
  const again = await ann.do('seatLink', { member });

  const [phone, tablet] = [phoneWith(room, secret), phoneWith(room, again.secret)];
  const open = (tab) => tab.do('open', { code: room.code, secret: tab.secret });
  expect((await open(phone)).invited).toEqual({ easy: true });
  expect([(await open(phone)).invited, (await open(tablet)).invited]).toEqual([
    undefined,
    undefined,
  ]);
  expect([phone.id, tablet.id, texts(phone)]).toEqual([member, member, ['Before']]);
  const prefers = { easy: true, language: 'pl' };
  expect([phone, tablet, ann].map((tab) => tab.room.prefers)).toEqual([prefers, prefers, null]);
  expect(deeds(ben)).toEqual(['Ann invite', 'Ben 2 newDevice']);
  await ann.refused('no-such-player', 'seatLink', { member });
});

test('an invite that is sent again links to the same member, and a namesake is another', async () => {
  const [room, ann] = await lobbyOf(2);
  const first = await ann.do('invite', { id: 'one', name: 'Gran' });
  const again = await ann.do('invite', { id: 'one', name: 'Gran' });
  await ann.do('invite', { id: 'two', name: 'Gran' });
  expect(again.member).toBe(first.member);
  expect(ann.room.people.map(({ name }) => name)).toEqual(['Ann', 'Ben', 'Gran', 'Gran 2']);
  expect(deeds(ann)).toEqual(['Ann invite', 'Ann invite']);

  const phone = phoneWith(room, again.secret);
  await phone.do('open', { code: room.code, secret: phone.secret });
  expect(phone.id).toBe(first.member);
  // Once it is used, its maker must get no way into that seat.
  expect((await ann.do('invite', { id: 'one', name: 'Gran' })).member).not.toBe(first.member);
});

test('no two members get one face, however they come by it', async () => {
  const [room, ann, ben] = await lobbyOf(2);
  await ann.do('join', { name: 'Ann', face: '🦊' });
  await ben.do('join', { name: 'Ben', face: '👴' });
  await ben.do('join', { name: 'Ben', face: '🦊' });
  await (await room.open()).do('join', { name: 'Cleo', face: '🦊' });
  await ann.do('invite', { name: 'Gran', face: '🦊' });
  expect(ann.room.people.map(({ face }) => face)).toEqual(['🦊', '👴', '🐻', '🐼']);
});

test('a member has only so many links, until they or the owner end them', async () => {
  const [room, ann, ben] = await gameOf(2);
  const secrets = new Set();
  for (const _ of range(LIMITS.seatLinks)) secrets.add((await ben.do('seatLink')).secret);
  expect(secrets.size).toBe(LIMITS.seatLinks);
  await ben.refused('too-many-links', 'seatLink');
  await ann.do('endLinks', { member: ben.id });
  await ben.do('seatLink');
  await ben.do('endLinks', { member: ben.id });
  const ended = room.services.store.entries.filter(({ kind }) => kind === 'linksEnded');
  expect(ended.map(({ by }) => by !== null)).toEqual([false, true]);
});

test('everyone is told, once, that two share a device', async () => {
  const [room, ann, ben] = await lobbyOf(2);
  const kid = await room.open();
  kid.alsoHolds.push(ben.secret);
  await kid.do('join', { name: 'Kid' });
  await room.open(kid);
  expect(deeds(ann)).toEqual(['Kid shareDevice']);
  expect([ann.person('Ben').sharesWith, ann.person('Kid').sharesWith]).toEqual([
    [kid.id],
    [ben.id],
  ]);
  await kid.do('remove', { member: kid.id });
  expect(ann.person('Ben').sharesWith).toEqual([]);
});

test('someone who left with a hand gets no other by a second key of their device', async () => {
  const [room, ann, ben] = await lobbyOf(2);
  await ann.do('bot', { level: 'easy' });
  await ann.do('start');
  await ben.do('remove', { member: ben.id });
  const again = room.device();
  again.alsoHolds.push(ben.secret);
  await (await room.open(again)).do('join', { name: 'New' });
  await again.refused('held-a-hand', 'sit', { bot: ann.room.seats[2].id });
});

test.each([
  ['signed-out', () => ({ ok: false, code: 'signed-out' })],
  ['no-table-open', (ticket) => ({ ...ticket, key: 'another' })],
])(
  'a join by a connection whose ticket has since changed is %s, and puts it out',
  async (code, change) => {
    const [room, ann] = await lobbyOf(1);
    const tab = await room.open();
    const { ticketFor } = tab.gate;
    tab.gate.ticketFor = async (...asked) => change(await ticketFor(...asked));
    await tab.refused(code, 'join', { name: 'Ben' });
    expect([tab.timesClosed, ann.room.people.length]).toEqual([1, 1]);
  },
);
