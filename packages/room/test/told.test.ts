import { expect, test } from 'vitest';
import { DAY, gameOf, HOUR } from './gathering.ts';

async function missDeadline(room) {
  await room.wait(18 * HOUR);
  await room.wait(6 * HOUR);
}

/** Ben is away, and the computer plays for him. */
async function withStandIn(rules) {
  const [room, ann, ben] = await gameOf(2, { rules });
  const member = ben.id;
  await room.leave(ben);
  await ann.do('standIn', { member });
  return [room, ann, ben];
}

test('a week of missed deadlines allows a stand-in, though another plays on, until a move', async () => {
  const [room, ann, ben] = await gameOf(2, { slow: true, deadline: 1, rules: { handSize: 7 } });
  if (ben.isOnTurn) await ben.move('end');
  const member = ben.id;
  await room.leave(ben);
  for (let day = 0; day < 7; day += 1) {
    await ann.move('end');
    await ann.refused('not-away', 'standIn', { member });
    await missDeadline(room);
  }
  await ann.move('end');
  expect(ann.person('Ben').idle).toBe(true);

  await (await room.open(ben)).move('end');
  await room.leave(ben);
  await ann.move('end');
  await ann.refused('not-away', 'standIn', { member });
});

test('what was played for someone is kept across rounds and games, until they are told', async () => {
  const [room, ann, ben] = await withStandIn({ rounds: 2 });
  await room.playGame(ann);
  await ann.do('lobby', { game: 1 });
  const { missed, told } = (await room.open(ben)).room;
  expect([missed.rounds, missed.standIn > 0, told.standIn]).toEqual([2, true, 0]);
  expect(ann.room.missed).toEqual(ann.room.told);

  await ben.do('seen', { told: { ...missed, standIn: 999 } });
  await ben.do('seen', { told });
  await room.restart();
  const phone = await room.open(room.device(ben.secret));
  expect([phone.room.missed, phone.room.told]).toEqual([missed, missed]);
});

test('a result keeps the turns that were played for its reader, and the oldest are counted', async () => {
  const [room, ann, ben] = await withStandIn({ rounds: 7, handSize: 7 });
  await room.playGame(ann);
  await ann.do('configure', { slow: true });
  const { unseen, missed } = (await room.open(ben)).room;
  expect([unseen.map(({ round }) => round), missed.rounds]).toEqual([[3, 4, 5, 6, 7], 2]);
  expect(unseen[0].marks[0]).toMatchObject({ move: 0, by: 'standIn' });

  await ann.do('configure', { slow: false });
  expect([ben.room.unseen, ben.room.missed.rounds]).toEqual([[], 7]);
});

test('a result on show when the table turns slow waits for whoever had not gone on', async () => {
  const [room, ann, ben, cleo] = await gameOf(3);
  await room.playRound();
  await cleo.do('ready', { round: 1 });
  await room.leave(ben, cleo);
  await ann.do('configure', { slow: true });
  await room.leave(ann);
  await room.wait(DAY);
  await room.open(ben);
  await room.open(cleo);
  expect(ben.room.game.round).toBe(2);
  expect([ben.room.unseen, cleo.room.unseen]).toEqual([
    [{ game: 1, round: 1, endedGame: false }],
    [],
  ]);
});

test('an abandoned game outlasts later announcements, and is no news to a newcomer', async () => {
  const [room, ann, ben] = await gameOf(2, { slow: true });
  await room.leave(ben);
  await ann.do('lobby', { game: 1 });
  for (let times = 0; times < 10; times += 1) await ann.do('configure', { slow: times % 2 === 1 });
  const { missed, told, announcements } = (await room.open(ben)).room;
  expect(announcements[0]).toMatchObject({ deed: 'abandon', number: missed.abandon });
  expect(told.abandon).toBeLessThan(missed.abandon);
  const cleo = await room.join('Cleo');
  expect(cleo.room.told.abandon).toBeGreaterThan(missed.abandon);
});

test('the moves before someone came count as watched, and the later ones do not', async () => {
  const [room, ann, ben] = await gameOf(2, { slow: true });
  const endTurn = () => (ann.isOnTurn ? ann : ben).move('end');
  const at = (position) => ({ game: 1, round: 1, position });
  const { secret } = await ann.do('invite', { name: 'Gran' });
  await endTurn();
  const cleo = await room.join('Cleo');
  await endTurn();
  expect([ann.room.watched, cleo.room.watched]).toEqual([null, at(1)]);

  const gran = room.device(secret);
  await gran.do('open', { code: room.code, secret });
  expect(gran.room.watched).toEqual(at(2));
});

test('any player of a slow game starts the rematch', async () => {
  const [room, ann, ben] = await gameOf(2, { slow: true, rules: { rounds: 1 } });
  await room.playRound();
  await room.leave(ann);
  await ben.do('start');
  expect(ben.room.game.number).toBe(2);
  await ben.refused('bad-intent', 'seen', { game: 1 });
});
