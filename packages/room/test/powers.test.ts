import { isOffered, LIMITS } from '@kings-corner/protocol';
import { range } from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { DAY, deeds, gameOf, lobbyOf, seatNames, texts } from './gathering.ts';

const CALL = 'https://call.example/us';

test('a stranger who finds the family away reads nothing and is in charge of nothing', async () => {
  const [room, ann, ben] = await gameOf(2, { call: CALL, rules: { rounds: 1 } });
  await ann.say('Ours');
  await room.playGame(ann);
  const [annId, benId] = [ann.id, ben.id];
  await room.leave(ann, ben);
  await room.wait(400 * DAY);
  const { usedAt } = await room.saved();

  const zed = await room.join('Zed');
  await zed.say('Anyone?');
  expect(zed.room).toMatchObject({ host: null, call: null, game: { number: 1 } });
  expect([texts(zed), seatNames(zed)]).toEqual([['Anyone?'], ['Ann', 'Ben']]);
  await zed.refused('not-host', 'configure', { ourRules: {} });
  await zed.refused('not-host', 'remove', { member: benId });
  await zed.refused('not-host', 'start');
  await zed.refused('not-a-regular', 'vouch', { member: zed.id });
  await zed.do('claim', { member: annId });
  await zed.refused('not-host', 'answerClaim', { claim: zed.room.claim.id, agree: true });
  await room.wait(400 * DAY);
  expect(zed.room.claim).toMatchObject({ answerable: false, remaining: null });
  expect((await room.saved()).usedAt).toBe(usedAt);

  await room.open(ben);
  expect([ben.room.game, ben.room.host, zed.room.call]).toEqual([null, benId, CALL]);
  await room.leave(ben);
  expect(zed.room.call).toBeNull();
});

test.each([
  ['a start', (ann) => ann.do('start')],
  ['a vouch', (ann, ben) => ann.do('vouch', { member: ben.id })],
  ['a hand-over', (ann, ben) => ann.do('handOver', { member: ben.id })],
])('%s makes a guest a regular, who is sent the earlier chat', async (_, promote) => {
  const [room, ann] = await lobbyOf(1);
  await ann.say('Before');
  const [ben, visitor] = [await room.join('Ben'), await room.open()];
  await ann.say('After');
  expect([ann.person('Ben').rank, texts(ben)]).toEqual(['guest', ['After']]);
  await promote(ann, ben);
  expect([ann.person('Ben').rank, texts(ben)]).toEqual(['regular', ['Before', 'After']]);
  expect(texts(visitor)).toEqual([]);
});

test('the host is the longest-standing regular who is here, seated or not', async () => {
  const [room, ann, ben, cleo] = await lobbyOf(3);
  for (const { id } of [cleo, ben]) await ann.do('vouch', { member: id });
  await cleo.do('unseat', { player: cleo.id });
  await ann.do('start');
  await room.leave(ann);
  expect(ben.room.host).toBe(cleo.id);
});

test('a host who is not the owner can destroy nothing, and all they do is told', async () => {
  const [room, ann, ben, cleo] = await gameOf(3, { call: CALL });
  const { ourRules } = ann.room;
  const zed = await room.join('Zed');
  await room.leave(ann);
  for (const change of [{ name: 'Mine' }, { call: null }, { ourRules: {} }]) {
    await ben.refused('not-owner', 'configure', change);
  }
  await ben.refused('not-owner', 'remove', { member: cleo.id });
  await ben.refused('not-owner', 'remove', { member: zed.id, clearChat: true });
  await ben.refused('not-owner', 'clearChat');
  await ben.refused('not-owner', 'endLinks', { member: cleo.id });
  expect(isOffered(ben.room, 'lobby')).toBe(true);

  await ben.do('pause', { paused: true });
  await ben.do('lobby', { game: 1 });
  await ben.do('configure', { rules: { ...ourRules, handSize: 5 } });
  await ben.do('remove', { member: zed.id });
  expect(ben.room.ourRules).toEqual(ourRules);
  expect(deeds(cleo)).toEqual(['Ben pause', 'Ben abandon', 'Ben rules', 'Ben remove']);
});

test('a host undoes only their own lock', async () => {
  const [room, ann, ben, cleo] = await gameOf(3);
  await room.leave(ann);
  await ben.do('configure', { locked: true });
  await ben.do('configure', { locked: false });
  await ben.do('configure', { locked: true });
  await room.leave(ben);
  await cleo.do('configure', { locked: true });
  await cleo.refused('not-owner', 'configure', { locked: false });
  await (await room.open(ann)).do('configure', { locked: true });
  await room.leave(ann);
  await (await room.open(ben)).refused('not-owner', 'configure', { locked: false });
});

test('a guest gets a computer’s seat by the host’s yes, and can then keep the game going', async () => {
  const [room, ann] = await lobbyOf(1);
  await ann.do('bot', { level: 'easy' });
  await ann.do('start');
  const [ben, zed] = [await room.join('Ben'), await room.join('Zed')];
  const bot = ann.room.seats[1].id;
  for (const guest of [ben, zed]) await guest.do('sit', { bot });
  expect([ann.person('Ben').wantsSeat, ben.state.play.hand]).toEqual([bot, '']);
  await ben.refused('not-host', 'answerSeat', { member: ben.id, agree: true });
  await ann.do('answerSeat', { member: ben.id, agree: true });
  expect([ben.view.hand.length, ann.person('Ben').rank]).toEqual([3, 'guest']);
  expect(ann.person('Zed').wantsSeat).toBeNull();

  await room.playRound();
  await ann.do('pause', { paused: true });
  await ben.refused('not-host', 'pause', { paused: false });
  await room.leave(ann);
  await zed.refused('not-host', 'pause', { paused: false });
  await zed.refused('not-host', 'deal', { round: 1 });
  await ben.do('pause', { paused: false });
  await ben.do('deal', { round: 1 });
  await ben.refused('not-host', 'pause', { paused: true });
  await ben.refused('not-host', 'lobby', { game: 1 });
});

test('no timer or computer plays for a stranger who looks on', async () => {
  const [room, ann, ben] = await gameOf(2, { timer: 5 });
  const member = ann.id;
  await room.leave(ann, ben);
  const zed = await room.join('Zed');
  const { last } = zed.state.play;
  await zed.refused('not-seated', 'standIn', { member });
  await room.wait(DAY);
  expect(zed.state.play.last).toBe(last);
});

test('strangers push no member, computer or announcement out', async () => {
  const [room, ann, ben] = await lobbyOf(2);
  for (const _ of range(6)) await ann.do('bot', { level: 'easy' });
  await ann.do('configure', { slow: true });
  const seats = seatNames(ann);
  await room.leave(ann, ben);
  for (const _ of range(12)) {
    const zed = await room.join('Zed');
    await zed.do('remove', { member: zed.id });
  }
  for (const _ of range(LIMITS.members - 2)) await room.join('Zed');
  const late = await room.open();
  await late.refused('too-many-people', 'join', { name: 'Late' });
  expect([seatNames(late), deeds(late)[0]]).toEqual([seats, 'Ann slow']);
});

test('at a slow table a seated regular starts the rematch, and nobody else does', async () => {
  const [room, ann, ben] = await gameOf(2, { slow: true, rules: { rounds: 1 } });
  await room.playGame(ann);
  const zed = await room.join('Zed');
  await room.leave(ann);
  await zed.refused('not-host', 'start');
  await ben.do('start');
  expect(deeds(zed)).toEqual(['Ann slow', 'Ben start']);
});

test.each([
  ['an open', false, (screen) => screen.do('askChat')],
  ['a locked', true, (screen, code) => screen.do('knock', { code, secret: screen.secret })],
])('a shared screen at %s table gets chat once a regular says yes', async (_, locked, ask) => {
  const [room, ann, guest] = await lobbyOf(2);
  const screen = await room.open();
  await ann.do('configure', { locked });
  await ask(screen, room.code);
  await ann.say('Before');
  const [{ id: knock }] = ann.room.knocks;
  await guest.refused('not-a-regular', 'answerKnock', { knock, agree: true });
  await ann.do('answerKnock', { knock, agree: true });
  await room.open(screen);
  await ann.say('After');
  expect(texts(screen)).toEqual(['After']);
});

test('the owner clears the chat for everyone, and for good', async () => {
  const [room, ann, ben] = await gameOf(2);
  await ben.say('Old');
  await ann.do('clearChat');
  await ben.say('New');
  expect([texts(ben), texts(await room.open(ann))]).toEqual([['New'], ['New']]);
  expect(await room.services.store.readChat(room.code)).toHaveLength(1);
});
