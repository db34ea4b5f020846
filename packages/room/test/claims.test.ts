import { expect, test } from 'vitest';
import { withOwnerLink } from '../src/index.ts';
import { DAY, deeds, gameOf, lobbyOf, seatNames } from './gathering.ts';

test('an owner who was claimed and locked out is told, and takes it all back', async () => {
  const [room, ann, ben] = await gameOf(2);
  const [id, hand] = [ann.id, ann.state.play.hand];
  await room.leave(ann);
  const cheat = await room.claim(id, ben);
  await cheat.do('join', { name: 'Loser' });
  await cheat.do('configure', { locked: true });
  await cheat.refused('owner-unconfirmed', 'delete');
  await cheat.refused('owner-unconfirmed', 'handOver', { member: ben.id });

  await room.wait(90 * DAY);
  await room.open(ann);
  expect(ann.room).toMatchObject({ you: null, displaced: { name: 'Ann', agreedBy: 'Ben' } });
  expect(ann.state.play.hand).toBe('');
  await ann.do('reclaim');
  expect(ann.room).toMatchObject({ you: id, owner: id, displaced: null });
  expect([seatNames(ann), ann.state.play.hand]).toEqual([['Ann', 'Ben'], hand]);
  expect(cheat.state).toBeNull();
  expect(deeds(ben)).toEqual(['Ben agreeToClaim', 'Ben claim', 'Loser lock', 'Ann reclaim']);
  await cheat.refused('locked', 'open', { code: room.code, secret: cheat.secret });
});

test('a claim on the owner gives a regular’s powers, however long ago', async () => {
  const [room, ann, ben] = await gameOf(2);
  const { id } = ann;
  await ann.do('configure', { locked: true });
  const cheat = room.device();
  await cheat.do('knock', { code: room.code, secret: cheat.secret, name: 'Ann' });
  await ann.do('answerKnock', { knock: ann.room.knocks[0].id, agree: true });
  await room.leave(ann);
  await room.claim(id, ben, cheat);
  await room.leave(await room.open(ann));
  await room.wait(400 * DAY);
  for (const [name, intent] of [
    ['delete', {}],
    ['remove', { member: id }],
    ['remove', { member: ben.id }],
    ['configure', { name: 'Mine' }],
    ['configure', { locked: false }],
  ]) {
    await cheat.refused('owner-unconfirmed', name, intent);
  }
  await (await room.open(ann)).do('reclaim');
  await ann.do('delete');
});

test.each([
  ['her old device says so', async (room, ann) => (await room.open(ann)).do('confirmClaim')],
  [
    'the new one opens her seat link',
    (room, _ann, phone, link) => {
      const tab = room.device(link);
      tab.alsoHolds.push(phone.secret);
      return room.open(tab);
    },
  ],
  [
    'the operator says so',
    async (room, _ann, phone) => {
      const ownerLink = 'the-secret-of-an-owner-link';
      await room.amend((saved, now) =>
        withOwnerLink(saved, room.keyOf({ secret: ownerLink }), now),
      );
      await phone.do('open', { code: room.code, secret: phone.secret, ownerLink });
    },
  ],
])('a claim on the owner is confirmed when %s', async (_, confirm) => {
  const [room, ann, ben] = await gameOf(2);
  const [{ secret }, id] = [await ann.do('seatLink'), ann.id];
  await room.leave(ann);
  const phone = await room.claim(id, ben);
  expect(ben.room.ownerUnconfirmed).toBe(true);
  await confirm(room, ann, phone, secret);
  expect((await room.open(phone)).room).toMatchObject({
    you: id,
    owner: id,
    ownerUnconfirmed: false,
  });
  await (await room.open(ann)).refused('not-displaced', 'reclaim');
  await phone.do('delete');
});

test('confirming closes the claimant’s connections, and never vouches for a later claimant', async () => {
  const [room, ann, ben] = await gameOf(2);
  const { id } = ben;
  await room.leave(ben);
  const second = await room.claim(id, ann);
  await room.leave(second);
  const third = await room.claim(id, ann);
  await (await room.open(ben)).refused('no-such-claim', 'confirmClaim');
  await (await room.open(second)).do('confirmClaim');
  expect([second.id, third.timesClosed]).toEqual([id, 1]);
});

test('someone who once claimed their own seat is handed the table with all its powers', async () => {
  const [room, ann, ben] = await gameOf(2);
  const member = ben.id;
  await room.leave(ben);
  const phone = await room.claim(member, ann);
  await ann.do('handOver', { member });
  await phone.do('handOver', { member: ann.id });
});

test('a claim by whoever was displaced takes the member back', async () => {
  const [room, ann, ben] = await gameOf(2);
  const member = ann.id;
  await room.leave(ann);
  const cheat = await room.claim(member, ben);
  await room.leave(cheat);
  await (await room.open(ann)).do('claim', { member });
  expect(ann.room).toMatchObject({ you: member, ownerUnconfirmed: false });
  await (await room.open(cheat)).refused('not-displaced', 'reclaim');
});

test('nobody consents to their own claim, and another regular then answers for the host', async () => {
  const [room, ann, ben, cleo] = await gameOf(3, { rules: { rounds: 1 } });
  await room.playGame(ann);
  const member = ann.id;
  await room.leave(ann);
  const window = room.device();
  window.alsoHolds.push(ben.secret);
  await (await room.open(window)).do('claim', { member });
  const answer = { claim: ben.room.claim.id, agree: true };
  await ben.refused('not-host', 'answerClaim', answer);
  await room.leave(cleo);
  expect(window.room.claim.answerable).toBe(false);
  await (await room.open(cleo)).do('answerClaim', answer);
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

test.each([false, true])('no claim goes through by itself: slow is %s', async (slow) => {
  const [room, ann] = await lobbyOf(1, { slow });
  await ann.do('bot', { level: 'easy' });
  await ann.do('start');
  const member = ann.id;
  await room.restart();
  const phone = await room.open();
  await phone.do('claim', { member });
  await room.wait(400 * DAY);
  expect(phone.room).toMatchObject({ you: null, claim: { answerable: false } });
});

test('someone at a locked room knocks, and learns nothing until a regular lets them in', async () => {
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
