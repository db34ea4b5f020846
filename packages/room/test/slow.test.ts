import { expect, test } from 'vitest';
import { DAY, gameOf, HOUR, lobbyOf, MINUTE, SECOND, seatNames } from './gathering.ts';

/** A slow game with nobody looking. Ann is to play, and has been told so. */
async function slowGame(settings) {
  const [room, ann, ben] = await gameOf(2, { slow: true, rules: { handSize: 7 }, ...settings });
  if (ben.isOnTurn) await ben.move('end');
  const ids = { ann: ann.id, ben: ben.id };
  await room.leave(ann, ben);
  await room.wait(6 * SECOND);
  expect(room.notices.splice(0)).toEqual(['Ann: turn']);
  return { room, ann, ben, ids };
}

test('two who are never here together play a whole game with a computer, across restarts', async () => {
  const [room, ann] = await lobbyOf(1, { slow: true, rules: { handSize: 7 } });
  await ann.do('bot', { level: 'normal' });
  await room.leave(ann);
  const ben = await room.join('Ben');
  await room.leave(ben);
  await room.restart(DAY);
  await (await room.open(ann)).do('start');
  expect(seatNames(ann)).toEqual(['Ann', 'Duke', 'Ben']);
  await room.leave(ann);
  await room.wait(MINUTE);

  // Each comes only when told to.
  while (room.results.length === 0) {
    const [notice, ...more] = room.notices.splice(0);
    expect([notice, more]).toEqual([expect.stringMatching(/turn$/), []]);
    const tab = await room.open(notice.startsWith('Ann') ? ann : ben);
    expect(tab.isOnTurn).toBe(true);
    while (tab.isOnTurn) await tab.move();
    await room.restart(5 * HOUR);
    await room.wait(MINUTE);
  }
  await room.wait(10 * DAY);
  expect(room.notices.sort()).toEqual(['Ann: over', 'Ben: over']);
  expect(room.rooms.size).toBe(0);
  await (await room.open(ann)).do('start');
  await room.open(ben);
  expect(ben.room.unseen.at(-1)).toEqual({ game: 1, round: 3, endedGame: true });
  await ben.do('seen', { game: 1, round: 2 });
  expect(ben.room.unseen).toHaveLength(1);
});

test('an evening’s game can be finished during the week', async () => {
  const [room, ann, ben] = await gameOf(2, { timer: 30, rules: { handSize: 7 } });
  if (ben.isOnTurn) await ben.move('end');
  const member = ben.id;
  await room.leave(ben);
  await ann.do('standIn', { member });
  await ann.do('pause', { paused: true });
  await ann.do('configure', { slow: true });
  await room.wait(DAY);
  expect([ann.isOnTurn, ann.state.play.remaining, room.notices]).toEqual([true, null, []]);
  await ann.move('end');
  await room.wait(DAY);
  expect([ann.room.seats[ann.state.play.turn].name, room.notices]).toEqual(['Ben', ['Ben: turn']]);
});

test('a deadline has one reminder, and three missed put the room to sleep', async () => {
  const { room, ann, ben } = await slowGame({ deadline: 1 });
  for (let hours = 0; hours < 24 * 6; hours += 1) await room.wait(HOUR);
  expect(room.notices).toEqual([
    'Ann: deadline',
    'Ben: turn',
    'Ben: deadline',
    'Ann: turn',
    'Ann: deadline',
    'Ben: turn',
  ]);
  await room.open(ben);
  expect([ben.room.game.asleep, ben.state.play.remaining]).toEqual([true, null]);
  await ben.move('end');
  await room.open(ann);
  expect([ann.room.game.asleep, ann.state.play.remaining]).toEqual([false, DAY]);
});

test('a deadline that fell during an outage gets another day', async () => {
  const { room, ann } = await slowGame({ deadline: 3 });
  await room.restart(3 * DAY);
  await room.wait(0);
  await room.open(ann);
  expect([ann.isOnTurn, ann.state.play.remaining]).toEqual([true, DAY]);
});

test('a stand-in and the host’s role each wait a week', async () => {
  const { room, ben, ids } = await slowGame();
  await room.open(ben);
  await room.wait(7 * DAY - MINUTE);
  await ben.refused('not-away', 'standIn', { member: ids.ann });
  await ben.refused('not-awaited', 'stillThere', { member: ids.ann });
  expect(ben.room.host).toBe(ids.ann);
  await room.wait(MINUTE);
  expect([ben.room.host, ben.person('Ann').idle]).toEqual([ids.ben, true]);
  await ben.do('standIn', { member: ids.ann });
});

test('a claim waits for another player’s answer, and the member is told', async () => {
  const { room, ben, ids } = await slowGame();
  const phone = await room.open();
  await phone.do('claim', { member: ids.ann });
  await room.leave(phone);
  expect(room.notices.sort()).toEqual(['Ann: claim', 'Ben: claim']);
  await room.wait(6 * DAY);
  await (await room.open(ben)).do('answerClaim', { claim: ben.room.claim.id, agree: true });
  await room.leave(ben);
  await room.wait(15 * SECOND);
  expect((await room.open(phone)).id).toBe(ids.ann);
});

test('a knock waits a week', async () => {
  const { room, ann } = await slowGame();
  await (await room.open(ann)).do('configure', { locked: true });
  const kit = room.device();
  await kit.do('knock', { code: room.code, secret: kit.secret, name: 'Kit' });
  await room.leave(kit, ann);
  await room.wait(6 * DAY);
  expect((await room.open(ann)).room.knocks).toHaveLength(1);
  await room.wait(DAY);
  expect(ann.room.knocks).toEqual([]);
});

test('someone who knocks again under other names makes no more notices', async () => {
  const { room, ann } = await slowGame();
  await (await room.open(ann)).do('configure', { locked: true });
  await room.leave(ann);
  const kit = room.device();
  for (const name of ['Kit', 'Let me in', 'Now']) {
    await kit.do('knock', { code: room.code, secret: kit.secret, name });
    await room.wait(MINUTE);
  }
  expect(room.notices.sort()).toEqual(['Ann: knock', 'Ben: knock']);
  expect((await room.open(ann)).room.knocks).toMatchObject([{ name: 'Now' }]);
});

test('nudges make one notice an hour, and none for someone who is looking', async () => {
  const { room, ann, ben, ids } = await slowGame();
  await room.open(ben);
  const nudge = async (id, thenMs) => {
    await ben.do('nudge', { id, member: ids.ann });
    await room.wait(thenMs);
  };
  await nudge('a', MINUTE);
  await nudge('b', HOUR);
  await room.open(ann);
  await nudge('c', MINUTE);
  expect(room.notices).toEqual(['Ann: nudge']);
});

test('a notice is put off when asked, and outlives a process that dies sending it', async () => {
  const { room, ann, ben } = await slowGame();
  room.answerNotice = async () => HOUR;
  await (await room.open(ann)).move('end');
  await room.wait(HOUR - 1);
  await room.wait(0);
  const tries = room.notices.length;
  room.answerNotice = () => new Promise(() => {});
  await room.wait(HOUR);
  expect(room.notices).toHaveLength(tries + 1);
  await ann.do('chat', { id: 'a', text: 'No service holds the room up' });

  room.answerNotice = async () => null;
  await room.restart(MINUTE);
  await room.wait(0);
  await room.wait(DAY);
  expect(room.notices).toEqual(Array(tries + 2).fill('Ben: turn'));
  expect((await room.open(ben)).isOnTurn).toBe(true);
});
