import { isOffered } from '@kings-corner/protocol';
import { expect, test } from 'vitest';
import { DAY, gameOf, lobbyOf, MINUTE, SECOND, seatNames } from './gathering.ts';

test('an owner who was claimed and locked out is told, and takes it all back', async () => {
  const [room, ann, ben] = await gameOf(2);
  const [id, hand] = [ann.id, ann.state.play.hand];
  await room.leave(ann);
  const cheat = await room.claim(id, ben);
  await cheat.do('join', { name: 'Loser' });
  await cheat.do('configure', { locked: true });
  await cheat.refused('claimed-lately', 'delete');
  await cheat.refused('claimed-lately', 'handOver', { member: ben.id });

  await room.wait(90 * DAY);
  await room.open(ann);
  expect(ann.room).toMatchObject({ you: null, displaced: { name: 'Ann', agreedBy: 'Ben' } });
  expect(ann.state.play.hand).toBe('');
  await ann.do('reclaim');
  expect(ann.room).toMatchObject({ you: id, owner: id, displaced: null });
  expect([seatNames(ann), ann.state.play.hand]).toEqual([['Ann', 'Ben'], hand]);
  expect(cheat.state).toBeNull();
  expect(ben.room.announcements.map(({ deed }) => deed).slice(-2)).toEqual(['claim', 'reclaim']);
  await cheat.refused('locked', 'open', { code: room.code, secret: cheat.secret });
});

test('a claimant who leaves as the owner passes on nothing that cannot be taken back', async () => {
  const [room, ann, ben] = await gameOf(2);
  const { id } = ann;
  await room.leave(ann);
  const cheat = await room.claim(id, ben);
  await cheat.do('remove', { member: id });
  expect(ben.room.owner).toBe(ben.id);
  await ben.refused('claimed-lately', 'delete');
  await (await room.open(ann)).do('reclaim');
  expect([ann.room.owner, seatNames(ann)]).toEqual([id, ['Ann', 'Ben']]);
});

test('of several who were displaced, the earliest wins', async () => {
  const [room, ann, ben] = await gameOf(2);
  const { id } = ben;
  await room.leave(ben);
  const second = await room.claim(id, ann);
  await room.leave(second);
  await room.claim(id, ann);
  await (await room.open(ben)).do('reclaim');
  await (await room.open(second)).refused('not-displaced', 'reclaim');
  expect(ben.id).toBe(id);
});

test('a displaced key is remembered until 30 days after it was told', async () => {
  const [room, ann, ben] = await gameOf(2);
  const { id } = ben;
  await room.leave(ben);
  await room.claim(id, ann);
  await room.open(ben);
  await room.wait(30 * DAY - 1);
  expect((await room.open(ben)).room.displaced).not.toBeNull();
  await room.wait(1);
  await ben.refused('not-displaced', 'reclaim');
});

test('the host sees the sign that the claimant sees, and a rival claimant does not', async () => {
  const [room, ann, ben] = await gameOf(2);
  const member = ben.id;
  await room.leave(ben);
  const [first, rival] = [await room.open(), await room.open()];
  await first.do('claim', { member });
  await rival.refused('claim-pending', 'claim', { member });
  const { sign } = first.room.claim;
  expect([ann.room.claim.sign, rival.room.claim.sign]).toEqual([sign, null]);
  await room.leave(first);
  await rival.do('claim', { member });
  expect(ann.room.claim.sign).not.toBe(sign);
});

test.each([
  ['alone', 1, false, 10 * MINUTE],
  ['with another', 2, false, 7 * DAY],
  ['behind a lock', 1, true, null],
])('a claim with nobody to answer it, %s', async (_, people, locks, waitMs) => {
  const [room, ann] = await lobbyOf(people);
  await ann.do('bot', { level: 'easy' });
  await ann.do('configure', { locked: locks });
  await ann.do('start');
  const member = ann.id;
  const phone = room.device();
  if (locks) {
    await phone.do('knock', { code: room.code, secret: phone.secret });
    await room.settle();
    await ann.do('answerKnock', { knock: ann.room.knocks[0].id, agree: true });
  }
  await room.restart();
  await (await room.open(phone)).do('claim', { member });
  expect(phone.room.claim.automaticIn).toBe(waitMs);
  await room.wait((waitMs ?? 30 * DAY) - 1);
  expect(phone.id).toBeNull();
  await room.wait(1);
  expect(phone.id).toBe(locks ? null : member);
});

test('someone at a locked room knocks, and learns nothing until a member lets them in', async () => {
  const [room, ann, ben] = await gameOf(2);
  await ann.do('configure', { locked: true });
  const [kit, stranger] = [room.device(), room.device()];
  const knock = (tab) => tab.do('knock', { code: room.code, secret: tab.secret, name: 'Kit' });
  const [answer, other] = [await knock(kit), await knock(stranger)];
  await ann.do('chat', { id: 'a', text: 'Who is that?' });
  expect(Object.keys(answer)).toEqual(['ok', 'sign']);
  expect(ben.room.knocks.map(({ sign }) => sign)).toEqual([answer.sign, other.sign]);
  expect(answer.sign).not.toBe(other.sign);
  await kit.refused('no-table-open', 'join', { name: 'Kit' });

  await ben.do('answerKnock', { knock: ben.room.knocks[1].id, agree: false });
  await ben.do('answerKnock', { knock: ben.room.knocks[0].id, agree: true });
  expect([kit, stranger]).toMatchObject([
    { state: null, timesClosed: 1 },
    { state: null, timesClosed: 1 },
  ]);
  await stranger.refused('locked', 'open', { code: room.code, secret: stranger.secret });
  await (await room.open(kit)).do('join', { name: 'Kit' });
  expect(await knock(kit)).toEqual({ ok: true, code: 'repeat' });
});

test('five knocks may wait, and the last twenty who were let in may look', async () => {
  const [room, ann] = await lobbyOf(1, { locked: true });
  const entry = ({ secret }) => ({ code: room.code, secret });
  const callers = Array.from({ length: 21 }, () => room.device());
  for (const caller of callers) {
    await caller.do('knock', entry(caller));
    await ann.do('answerKnock', { knock: ann.room.knocks[0].id, agree: true });
  }
  await callers[0].refused('locked', 'open', entry(callers[0]));
  await room.open(callers[1]);

  for (const caller of Array.from({ length: 5 }, () => room.device())) {
    await caller.do('knock', entry(caller));
  }
  await callers[0].refused('too-many-people', 'knock', entry(callers[0]));
});

test('for a minute a stand-by host is offered nothing drastic, and all they do is told', async () => {
  const [room, ann, ben, cleo] = await gameOf(3);
  await room.leave(ann);
  const offers = () => [
    isOffered(ben.room, 'remove', { member: cleo.id }),
    isOffered(ben.room, 'lobby'),
    isOffered(ben.room, 'configure'),
  ];
  expect([ben.room.host, ...offers()]).toEqual([ben.id, false, false, false]);
  await room.wait(MINUTE - SECOND);
  expect(offers()).toEqual([false, false, false]);
  await room.wait(SECOND);
  expect(offers()).toEqual([true, true, true]);
  await ben.do('pause', { paused: true });
  await ben.do('configure', { timer: 30 });
  expect(cleo.room.announcements.map(({ deed, by }) => `${by.name} ${deed}`)).toEqual([
    'Ben pause',
    'Ben settings',
  ]);
});
