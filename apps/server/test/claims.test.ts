import { expect, test } from 'vitest';
import { Device } from './support/device.ts';
import { testServer } from './support/server.ts';
import { comeBack, dealtGame, elapse, goAway, lobbyOf, member, visitor } from './support/table.ts';

const COUNTDOWN_MS = 15_000;

async function answer(client, agree) {
  await client.sync();
  return client.send('answerClaim', { claim: client.room.claim.id, agree });
}

/** Ben is away from a game, and a new phone has asked for his seat. */
async function claimed() {
  const server = await testServer();
  const [ann, ben, cleo] = await dealtGame(server, 3, { bots: ['easy'] });
  await goAway(server, ben, [ann, cleo]);
  const phone = await visitor(server.url, ann.room.code);
  await phone.do('claim', { member: ben.id });
  return { server, ann, ben, cleo, phone };
}

test('a player on a new phone gets the seat back in everyone’s sight', async () => {
  const { server, ann, ben, cleo, phone } = await claimed();
  await elapse(server, 10 * COUNTDOWN_MS, [cleo, phone]);
  expect(cleo.room.claim).toMatchObject({ member: ben.id, yours: false, remaining: null });
  expect(phone.room.claim.yours).toBe(true);

  await answer(ann, true);
  await elapse(server, COUNTDOWN_MS - 1, [cleo, phone]);
  expect([cleo.room.claim.remaining, phone.view.hand]).toEqual([COUNTDOWN_MS, []]);
  await elapse(server, 1, [cleo, phone]);
  expect([phone.id, phone.view.hand, cleo.room.claim]).toEqual([ben.id, ben.view.hand, null]);
  expect(cleo.room.seats[1].present).toBe(true);
});

test('the old secret stops working, and still counts as having seen the hand', async () => {
  const { server, ann, ben } = await claimed();
  await answer(ann, true);
  await elapse(server, COUNTDOWN_MS, [ann]);

  const old = await comeBack(server, ben);
  expect([old.id, old.view.hand]).toEqual([null, []]);
  await old.do('join', { name: 'Ben' });
  await old.refused('held-a-hand', 'sit', { bot: old.room.seats[3].id });
});

test('only the host agrees, and a bystander cannot cancel', async () => {
  const { ann, cleo, phone } = await claimed();
  expect(await answer(phone, true)).toMatchObject({ code: 'not-host' });
  expect(await answer(cleo, true)).toMatchObject({ code: 'not-host' });
  expect(await answer(cleo, false)).toMatchObject({ code: 'not-host' });
  await answer(ann, false);
  expect(ann.room.claim).toBeNull();
});

test.each([
  ['cancels', (back) => answer(back, false)],
  ['only comes back', () => {}],
])('the seat stays with an owner who %s during the countdown', async (_, react) => {
  const { server, ann, ben, phone } = await claimed();
  await answer(ann, true);
  const back = await comeBack(server, ben);
  await react(back);
  await elapse(server, COUNTDOWN_MS, [back, phone]);
  expect([back.id, phone.id, back.room.claim]).toEqual([ben.id, null, null]);
});

test('a seat that is present, a second claim and a player’s claim are refused', async () => {
  const { server, ann, ben, cleo } = await claimed();
  const rival = await visitor(server.url, ann.room.code);
  await rival.refused('not-away', 'claim', { member: cleo.id });
  await rival.refused('no-such-player', 'claim', { member: rival.room.seats[3].id });
  await rival.refused('claim-pending', 'claim', { member: ben.id });
  await cleo.refused('held-a-hand', 'claim', { member: ben.id });
});

test('a seat never goes to a claimant who has left', async () => {
  const { server, ann, ben, phone } = await claimed();
  await answer(ann, true);
  await goAway(server, phone, [ann]);
  expect(ann.room.claim).toBeNull();
  await elapse(server, COUNTDOWN_MS, [ann]);
  expect((await comeBack(server, ben)).id).toBe(ben.id);
});

test('an agreement to a claimant who has left lapses with the game', async () => {
  const { server, ann, phone } = await claimed();
  await answer(ann, true);
  await goAway(server, phone, [ann]);
  await ann.do('lobby', { game: ann.room.game.number });
  expect((await comeBack(server, phone)).room.claim).toBeNull();
});

test('a claimant who takes another hand during the countdown does not get both', async () => {
  const { server, ann, phone } = await claimed();
  await answer(ann, true);
  await phone.do('join', { name: 'Lee' });
  await phone.do('sit', { bot: phone.room.seats[3].id });
  await ann.do('answerSeat', { member: phone.id, agree: true });
  await elapse(server, COUNTDOWN_MS, [phone]);
  expect([phone.view.seat, phone.room.claim]).toEqual([3, null]);
});

test('an owner who joined afresh before asking ends up as one person, in charge', async () => {
  const server = await testServer();
  const [ann, ben] = await lobbyOf(server.url, 2);
  await ann.do('vouch', { member: ben.id });
  await goAway(server, ann, [ben]);
  const phone = await member(server.url, ann.room.code, 'Ann');
  await phone.do('claim', { member: ann.id });
  await answer(ben, true);
  await elapse(server, COUNTDOWN_MS, [phone]);
  expect(phone.room.people.map(({ name }) => name)).toEqual(['Ann', 'Ben']);
  expect(phone.room).toMatchObject({ you: ann.id, host: ann.id, ownerUnconfirmed: true });
});

/** Ann has lost her laptop for the evening, and Ben has agreed that a new phone is hers. */
async function ownerClaimed() {
  const server = await testServer();
  const [laptop, phone] = [new Device(server.url), new Device(server.url)];
  const ann = await laptop.create('Ann');
  const { code } = ann.room;
  const ben = await member(server.url, code, 'Ben');
  await ann.do('start');
  const { secret } = await ann.send('seatLink');
  await goAway(server, ann, [ben]);
  const tab = await phone.open(code);
  await tab.do('claim', { member: ann.id });
  await answer(ben, true);
  await elapse(server, COUNTDOWN_MS, [ben]);
  await tab.refused('owner-unconfirmed', 'delete');
  return { code, laptop, phone, secret, id: ann.id };
}

test.each([
  ['her own device', async ({ laptop, code }) => (await laptop.open(code)).do('confirmClaim')],
  ['her seat link', ({ phone, code, secret }) => phone.open(code, { secret })],
])('once %s confirms a claim on the owner, both devices have her powers', async (_, confirm) => {
  const table = await ownerClaimed();
  await confirm(table);
  for (const device of [table.laptop, table.phone]) {
    const tab = await device.open(table.code);
    expect(tab.room).toMatchObject({ you: table.id, displaced: null });
    await tab.do('configure', { name: 'Ours' });
  }
});

test('someone else on the host’s device does not get the host’s consent', async () => {
  const server = await testServer();
  const [ann] = await lobbyOf(server.url, 1);
  const { code } = ann.room;
  const laptop = new Device(server.url);
  const ben = await laptop.join(code, 'Ben');
  await ann.do('vouch', { member: ben.id });
  await goAway(server, ann, [ben]);
  const window = await laptop.open(code, { secret: 'the-secret-of-someone-else' });
  await window.do('claim', { member: ann.id });
  expect(window.room.claim.answerable).toBe(false);
  expect(await answer(await laptop.open(code), true)).toMatchObject({ code: 'not-host' });
});
