import { FORGOTTEN_NAME } from '@kings-corner/protocol';
import { range } from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { gameOf, lobbyOf, SECOND, seatNames, texts } from './gathering.ts';

test('removal ends every way back in', async () => {
  const [room, ann, old] = await gameOf(2);
  const member = old.id;
  await room.leave(old);
  const ben = await room.claim(member, ann);
  await ann.do('configure', { locked: true });
  await room.leave(ann);
  const window = room.device();
  await window.do('knock', { code: room.code, secret: window.secret, name: 'Kit' });
  await ben.do('answerKnock', { knock: ben.room.knocks[0].id, agree: true });
  const { secret } = await ben.do('invite', { name: 'Also Ben' });

  await (await room.open(ann)).do('remove', { member });
  for (const tab of [ben, old, window, room.device(secret)]) {
    await tab.refused('locked', 'open', { code: room.code, secret: tab.secret });
  }
  await ann.do('configure', { locked: false });
  await (await room.open(old)).refused('not-displaced', 'reclaim');
  await (await room.open(ben)).do('join', { name: 'Ben' });
  expect(ann.room.people).toMatchObject([{ name: 'Ann' }, { id: member, rank: 'guest' }]);
});

test('the table goes to the longest-standing regular, then to the first to return, and never to a guest', async () => {
  const [room, ann, guest, cleo] = await lobbyOf(3);
  await ann.do('vouch', { member: cleo.id });
  await ann.do('configure', { locked: true });
  await ann.do('remove', { member: ann.id });
  expect(guest.room.owner).toBe(cleo.id);
  await cleo.do('remove', { member: cleo.id });
  await room.join('Zed');
  expect(guest.room).toMatchObject({ owner: null, host: null, settings: { locked: false } });
  await (await room.open(ann)).do('join', { name: 'Ann' });
  await cleo.do('join', { name: 'Cleo' });
  expect([guest.room.owner, guest.person('Cleo').rank]).toEqual([ann.id, 'regular']);
});

test('600 who play and leave make the room no larger, and the first gets her standings back', async () => {
  const [room, ann] = await lobbyOf(1, { rules: { rounds: 1, handSize: 3 } });
  const sizes = [];
  const guests = [];
  for (const game of range(86)) {
    const players = [];
    for (const seat of range(7)) players.push(await room.join(`Guest ${game}.${seat}`));
    await ann.do('start');
    await room.playGame(ann);
    for (const tab of players) await tab.do('remove', { member: tab.id });
    await room.leave(...players);
    await ann.do('lobby', { game: game + 1 });
    guests.push(...room.tabs.splice(1));
    sizes.push(JSON.stringify([await room.saved(), ann.room]).length);
  }
  expect(sizes.at(-1)).toBeLessThan(sizes[2] * 1.1);
  expect((await room.services.store.readSeen(room.code)).size).toBeLessThanOrEqual(8);
  await (await room.open(guests[0])).do('join', { name: 'First' });
  expect(ann.person('First')).toMatchObject({ id: 'm2', played: 1, rank: 'regular' });
});

test('Forget me leaves her name nowhere in the room, and passes the table on', async () => {
  const [room, ann, ben, cleo, dev] = await gameOf(4, { timer: 5, rules: { handSize: 7 } });
  const devId = dev.id;
  await room.leave(dev);
  await room.claim(devId, ann);
  await ann.do('join', { name: 'Annabel', face: '🦊' });
  await ann.do('lastRound');
  await ann.say('Mine');
  await ben.say('His');
  for (const _ of range(4)) await room.wait(5 * SECOND);
  await cleo.do('vouch', { member: ben.id });
  const { id } = ann;
  await room.leave(ann);

  await room.forget(ann);
  expect(JSON.stringify(await room.saved())).not.toMatch(/Ann|🦊/);
  expect(room.services.store.entries).toContainEqual({
    code: room.code,
    kind: 'forgotten',
    member: id,
  });
  expect(ben.room).toMatchObject({ owner: ben.id, namedAfter: FORGOTTEN_NAME });
  expect(texts(ben)).toEqual(['His']);
  await (await room.open(ann)).do('join', { name: 'New' });
  expect(ann.id).not.toBe(id);
});

test.each([
  ['between rounds', 3],
  ['after the game', 1],
])('Forget me %s takes her name off the result on show', async (_, rounds) => {
  const [room, ann, ben] = await gameOf(3, { rules: { rounds } });
  await room.playRound();
  await ben.do('remove', { member: ben.id });
  await room.forget(ben);
  expect(JSON.stringify(await room.saved())).not.toContain('Ben');
  expect(ann.room.game.countsFor[1].name).toBe(FORGOTTEN_NAME);
});

test('Forget me finds someone who only talked, and left long ago', async () => {
  const [room, ann, ben] = await lobbyOf(2);
  await ben.say('Hello');
  await ben.do('remove', { member: ben.id });
  await room.forget(ben);
  expect([texts(ann), JSON.stringify(await room.saved()).includes('Ben')]).toEqual([[], false]);
});

test('a claimant’s Forget me erases the claimant, and not whoever they displaced', async () => {
  const [room, ann, ben] = await gameOf(2);
  const { id } = ann;
  await ann.say('Ann’s');
  await room.leave(ann);
  const cheat = await room.claim(id, ben);
  await cheat.do('join', { name: 'Cheat' });
  await cheat.say('The cheat’s');
  await room.forget(cheat);
  await room.open(ann);
  expect(ann.room).toMatchObject({ you: id, owner: id, ownerUnconfirmed: false });
  expect([seatNames(ann), texts(ann), texts(ben)]).toEqual([['Ann', 'Ben'], ['Ann’s'], ['Ann’s']]);
});
