import { planNormalTurn } from '@kings-corner/bots';
import { expect, test, vi } from 'vitest';
import { testServer } from './support/server.ts';
import {
  comeBack,
  dealtGame,
  EASY_DEAL,
  elapse,
  everyoneLeaves,
  member,
  WAY_OUT,
} from './support/table.ts';

/** The bot in seat 1 has the hand that can go out. */
const deal = { ...EASY_DEAL, hands: EASY_DEAL.hands.slice(0, 2).reverse() };

async function botOnTurn(level, settings = {}) {
  const server = await testServer();
  const [ann] = await dealtGame(server, 1, { deal, bots: [level], ...settings });
  await ann.play('end');
  return { server, ann };
}

const movesOfBot = ({ view }) => view.turns[1].moves.length;

test.each([
  ['slow', 2000],
  ['steady', 1000],
  ['quick', 350],
])('a bot makes one move at a time, at the table’s pace: %s', async (pace, ms) => {
  const { server, ann } = await botOnTurn('normal', { pace });
  for (const made of [0, 1, 2]) {
    await elapse(server, ms - 1, [ann]);
    expect(movesOfBot(ann)).toBe(made);
    await elapse(server, 1, [ann]);
  }
  expect(ann.state.play.log[1]).toBe(WAY_OUT);
});

test('Hard thinks once a turn, however often people come and go', async () => {
  const { server, ann } = await botOnTurn('hard');
  server.clock.advance(1000);
  await member(server.url, ann.room.code, 'Wes', true);
  await ann.until(movesOfBot);
  while (!ann.room.game.result) await elapse(server, 1000, [ann]);
  expect(server.thinker.hardTurns()).toBe(1);
  expect(ann.room.game.result.out).toBe(1);
});

test('Clever takes a seat, and goes out when it can', async () => {
  const { server, ann } = await botOnTurn('clever');
  expect(ann.room.seats[1].bot).toBe('clever');
  server.clock.advance(1000);
  await ann.until(movesOfBot);
  while (!ann.room.game.result) await elapse(server, 1000, [ann]);
  expect(ann.room.game.result.out).toBe(1);
});

test('a bot waits out a pause, and an empty table, and then finishes its turn', async () => {
  const { server, ann } = await botOnTurn('normal');
  await elapse(server, 1000, [ann]);
  await ann.do('pause', { paused: true });
  await elapse(server, 60_000, [ann]);
  expect(movesOfBot(ann)).toBe(1);

  await everyoneLeaves(server, [ann]);
  const back = await comeBack(server, ann);
  await back.do('pause', { paused: false });
  await elapse(server, 1000, [back]);
  expect(movesOfBot(back)).toBe(2);
});

test('bots do not play for watchers alone', async () => {
  const { server, ann } = await botOnTurn('normal');
  await ann.do('unseat', { player: ann.id });
  await elapse(server, 60_000, [ann]);
  expect(movesOfBot(ann)).toBe(0);
});

test('a thought that arrives after a person took the seat is dropped', async () => {
  const { server, ann } = await botOnTurn('normal');
  let finish = null;
  vi.spyOn(server.thinker, 'plan').mockImplementation(
    (_level, view) =>
      new Promise((resolve) => {
        finish = () => resolve(planNormalTurn(view));
      }),
  );
  await elapse(server, 1000, [ann]);
  const late = await member(server.url, ann.room.code, 'Lee');
  await late.do('sit', { bot: late.room.seats[1].id });
  await ann.do('answerSeat', { member: late.id, agree: true });
  finish();
  await elapse(server, 60_000, [late]);
  expect(late.view.hand).toHaveLength(3);
});

test.each([
  ['throws', () => Promise.reject(new Error('No idea'))],
  ['plans nothing', async () => []],
  ['plans an illegal move', async () => [{ kind: 'play', face: 'AS', to: 'NE' }]],
])('a bot that %s passes, and the table goes on', async (_, plan) => {
  const { server, ann } = await botOnTurn('normal', { rules: { mustPlay: 'kings' } });
  vi.spyOn(server.thinker, 'plan').mockImplementation(plan);
  await elapse(server, 1000, [ann]);
  expect([ann.view.turn, movesOfBot(ann)]).toEqual([0, 0]);
});
