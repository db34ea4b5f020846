import { expect, test } from 'vitest';
import { testServer } from './support/server.ts';
import { comeBack, dealtGame, elapse, goAway, member, WAY_OUT } from './support/table.ts';

const timer = 30;
const TURN_MS = 30_000;

test('time is sent as what is left, moves do not add to it, and then the turn ends', async () => {
  const server = await testServer();
  const [ann, ben] = await dealtGame(server, 2, { timer });
  await elapse(server, 10_000, [ann]);
  await ann.play('8H>N');
  await elapse(server, 19_999, [ben]);
  expect(ben.state.play).toMatchObject({ turn: 0, remaining: 20_000 });
  await elapse(server, 1, [ben]);
  expect(ben.state.play).toMatchObject({ turn: 1, remaining: TURN_MS, log: ['8H>N +?', ''] });
  expect(ben.room.people.map(({ timeOuts }) => timeOuts)).toEqual([1, 0]);
});

test.each([
  ['none', '+?'],
  ['kings', 'KH>NE +?'],
  ['all', 'KH>NE 8H>N +?'],
])('a time-out makes only the compulsory plays, never a joker: %s', async (mustPlay, made) => {
  const server = await testServer();
  const deal = { hands: ['KH 8H *', 'QC QD JC'], sides: '9S 2D 2H 2S', stock: '4C' };
  const [, ben] = await dealtGame(server, 2, { timer, deal, rules: { mustPlay, jokers: true } });
  await elapse(server, TURN_MS, [ben]);
  expect(ben.state.play.log).toEqual([made, '']);
});

test('compulsory plays at a time-out can go out, and the result waits for people', async () => {
  const server = await testServer();
  const [ann] = await dealtGame(server, 2, { timer, rules: { mustPlay: 'all' } });
  await elapse(server, TURN_MS, [ann]);
  await elapse(server, 10 * TURN_MS, [ann]);
  expect(ann.state.play).toMatchObject({ turn: null, remaining: null, log: [WAY_OUT] });
});

test('a pause keeps the time that was left', async () => {
  const server = await testServer();
  const [ann] = await dealtGame(server, 2, { timer });
  await elapse(server, TURN_MS - 7000, [ann]);
  await ann.do('pause', { paused: true });
  await elapse(server, 10 * TURN_MS, [ann]);
  expect(ann.state.play).toMatchObject({ turn: 0, remaining: null });
  await ann.do('pause', { paused: false });
  expect(ann.state.play).toMatchObject({ turn: 0, remaining: 7000 });
});

test('a restart costs nobody their time', async () => {
  const first = await testServer();
  const [ann] = await dealtGame(first, 2, { timer });
  await elapse(first, TURN_MS - 1, [ann]);
  await first.stop();
  first.clock.advance(10 * TURN_MS);

  const second = await testServer({ dataDir: first.dataDir, clock: first.clock });
  const back = await comeBack(second, ann);
  await elapse(second, TURN_MS - 1, [back]);
  expect(back.state.play).toMatchObject({ turn: 0, remaining: TURN_MS });
  await elapse(second, 1, [back]);
  expect(back.view.turn).toBe(1);
});

test('a timer turned on in mid-turn starts then, and one turned off stops', async () => {
  const server = await testServer();
  const [ann] = await dealtGame(server, 2);
  await elapse(server, 10 * TURN_MS, [ann]);
  await ann.do('configure', { timer });
  expect(ann.state.play.remaining).toBe(TURN_MS);
  await ann.do('configure', { timer: null });
  await elapse(server, TURN_MS, [ann]);
  expect(ann.state.play).toMatchObject({ turn: 0, remaining: null });
});

test('a reload, or anyone else coming and going, buys no time', async () => {
  const server = await testServer();
  const [ann, ben] = await dealtGame(server, 2, { timer });
  await goAway(server, ann, [ben]);
  expect((await comeBack(server, ann)).state.play.remaining).toBe(26_000);
});

test('whoever takes over a turn from the computer gets the whole time', async () => {
  const server = await testServer();
  const [ann, ben] = await dealtGame(server, 2, { timer: 5, pace: 'slow' });
  await goAway(server, ann, [ben]);
  await ben.do('standIn', { member: ann.id });
  await elapse(server, 2000, [ben]);
  const back = await comeBack(server, ann);
  await back.until(({ room }) => !room.seats[0].standIn);
  expect(back.state.play).toMatchObject({ turn: 0, remaining: 5000 });

  await back.do('unseat', { player: back.id });
  await elapse(server, 1000, [ben]);
  const late = await member(server.url, ann.room.code, 'Lee');
  await late.do('sit', { bot: late.room.seats[0].id });
  await back.do('answerSeat', { member: late.id, agree: true });
  expect(back.state.play).toMatchObject({ turn: 0, remaining: 5000 });
});
