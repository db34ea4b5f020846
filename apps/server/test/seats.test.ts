import { expect, test } from 'vitest';
import { connect } from './support/client.ts';
import { testServer } from './support/server.ts';
import {
  comeBack,
  dealtGame,
  EASY_DEAL,
  elapse,
  everyoneLeaves,
  goAway,
  lobbyOf,
  member,
  seatNames,
  visitor,
  WAY_OUT,
} from './support/table.ts';

const HOUR = 3_600_000;
const ONE_ROUND = { rules: { rounds: 1 } };

test('with the player on turn and then the host gone, the rest can go on', async () => {
  const server = await testServer();
  const [ann, ben, cleo] = await dealtGame(server, 3);
  await ann.play('end');
  await cleo.refused('not-away', 'standIn', { member: ben.id });
  await goAway(server, ben, [ann, cleo]);
  await goAway(server, ann, [cleo]);
  expect(cleo.room).toMatchObject({ host: cleo.id, owner: ann.id });

  await cleo.do('standIn', { member: ben.id });
  await elapse(server, 1000, [cleo]);
  expect(cleo.view.turn).toBe(2);

  const back = await comeBack(server, ann);
  await cleo.refused('not-host', 'pause', { paused: true });
  expect([back.room.host, cleo.room.host]).toEqual([ann.id, ann.id]);
});

test('nothing is played or dealt for someone who is away, unless the table says so', async () => {
  const server = await testServer();
  const [ann, ben] = await dealtGame(server, 2);
  await goAway(server, ann, [ben]);
  await elapse(server, HOUR, [ben]);
  expect(ben.view.turns).toEqual([{ moves: [], drawn: [] }]);

  const back = await comeBack(server, ann);
  await back.play(WAY_OUT);
  await goAway(server, back, [ben]);
  await ben.do('ready', { round: 1 });
  await elapse(server, HOUR, [ben]);
  expect(ben.room.game.round).toBe(1);
});

test('a player takes the seat back from a stand-in in mid-turn', async () => {
  const server = await testServer();
  const [ann, ben] = await dealtGame(server, 2);
  await goAway(server, ann, [ben]);
  await ben.do('standIn', { member: ann.id });
  await elapse(server, 1000, [ben]);

  const back = await comeBack(server, ann);
  await back.until(({ room }) => !room.seats[0].standIn);
  await elapse(server, HOUR, [back]);
  expect(back.view.turns[0].moves).toHaveLength(1);
  await back.play('undo');
});

test('a stand-in pays and wins chips for its player, and holds up no deal', async () => {
  const server = await testServer();
  const deal = { ...EASY_DEAL, stock: '5C 4D' };
  const [ann, ben] = await dealtGame(server, 2, { deal, rules: { preset: 'chips' } });
  await ann.play('end');
  await goAway(server, ann, [ben]);
  await ben.do('standIn', { member: ann.id });
  await ben.play('end');
  while (!ben.room.game.result) await elapse(server, 1000, [ben]);

  // Each paid an ante and a pass fee, and Ben pays for the four cards he holds.
  expect([ben.view.totals, ben.view.pot]).toEqual([[56, 44], 0]);
  await ben.do('ready', { round: 1 });
  await ben.until(({ room }) => room.game.round === 2);
  expect(ben.room.seats[0].standIn).toBe(true);
});

test('a latecomer may take a bot’s seat and hand, but never a stand-in’s', async () => {
  const server = await testServer();
  const [ann, ben] = await dealtGame(server, 2, { bots: ['easy'] });
  await goAway(server, ben, [ann]);
  await ann.do('standIn', { member: ben.id });
  const late = await member(server.url, ann.room.code, 'Lee');
  expect([late.view.seat, late.view.hand]).toEqual([null, []]);

  await late.refused('no-such-player', 'sit', { bot: ben.id });
  await late.do('sit', { bot: late.room.seats[2].id });
  await ann.do('answerSeat', { member: late.id, agree: true });
  await late.sync();
  expect([late.view.seat, late.view.hand.toSorted()]).toEqual([2, ['JD', 'TC', 'TD']]);
  expect(late.room.people.at(-1).waiting).toBe(false);
});

test.each(['unseat', 'remove'])(
  'whoever has held a hand takes another only at the next deal: after %s',
  async (intent) => {
    const [ann, ben] = await dealtGame(await testServer(), 2, { bots: ['easy'] });
    await ben.do(intent, { player: ben.id, member: ben.id });
    expect([ben.room.seats[1].bot, ben.view.hand]).toEqual(['normal', []]);
    await ben.do('join', { name: 'Ben' });
    const otherSeat = { bot: ben.room.seats[2].id };
    await ben.refused('held-a-hand', 'sit', otherSeat);

    await ben.do('sit', { bot: ben.room.seats[1].id });
    await ben.do('unseat', { player: ben.id });
    await ann.play(WAY_OUT);
    await ben.do('sit', otherSeat);
  },
);

test('getting up and sitting down again does not grow the stored room', async () => {
  const server = await testServer();
  const [, ben] = await dealtGame(server, 2);
  for (let times = 0; times < 3; times += 1) {
    await ben.do('unseat', { player: ben.id });
    await ben.do('sit', { bot: ben.room.seats[1].id });
  }
  const { vacated, match } = await server.store.rooms.load(ben.room.code, null);
  expect([vacated.length, match.holders[1].length]).toEqual([1, 2]);
});

test('a rematch seats whoever waits in an absent player’s place, so partners stay', async () => {
  const server = await testServer();
  const [ann, ben, cleo] = await dealtGame(server, 4, { ...ONE_ROUND, teams: 2 });
  await member(server.url, ann.room.code, 'Lee');
  await member(server.url, ann.room.code, 'Wes', true);
  await ann.play(WAY_OUT);
  await goAway(server, ben, [ann, cleo]);

  await ann.do('start');
  expect(seatNames(ann)).toEqual(['Ann', 'Lee', 'Cleo', 'Dev']);
  expect(ann.room.game).toMatchObject({ number: 2, round: 1, sheet: [] });
  expect(ann.room.people.filter(({ waiting }) => waiting)).toMatchObject([{ name: 'Ben' }]);
});

test('a rematch has a bot for a partner who left in mid-game, and is refused for one who is absent', async () => {
  const server = await testServer();
  const [ann, ben, cleo] = await dealtGame(server, 4, { ...ONE_ROUND, teams: 2 });
  await cleo.do('remove', { member: cleo.id });
  await ann.play(WAY_OUT);
  await goAway(server, ben, [ann]);
  await ann.refused('uneven-teams', 'start');
  expect(ann.room.game.winners).toEqual([0]);

  await comeBack(server, ben);
  await ann.do('start');
  expect(seatNames(ann)).toEqual(['Ann', 'Ben', 'Duke', 'Dev']);
});

test('a table keeps dated results, and standings by person', async () => {
  const server = await testServer();
  const [ann] = await dealtGame(server, 4, { ...ONE_ROUND, teams: 2 });
  await ann.play(WAY_OUT);
  await ann.do('start');
  await ann.do('lobby', { game: 1 });

  const response = await fetch(`${server.url}/api/tables/${ann.room.code}/history`);
  expect(ann.room.people.map(({ won, played }) => `${won}/${played}`)).toEqual([
    '1/1',
    '0/1',
    '1/1',
    '0/1',
  ]);
  expect((await response.json()).games).toMatchObject([
    {
      number: 1,
      endedAt: '2030-01-01T00:00:00.000Z',
      scoring: 'points',
      teams: [
        { names: ['Ann', 'Cleo'], ids: ['m1', 'm3'], total: 0, won: true },
        { names: ['Ben', 'Dev'], ids: ['m2', 'm4'], total: 6, won: false },
      ],
    },
  ]);
});

async function aWeekAfterAGame() {
  const server = await testServer();
  const clients = await dealtGame(server, 3, ONE_ROUND);
  await clients[0].play(WAY_OUT);
  await everyoneLeaves(server, clients);
  server.clock.advance(7 * 24 * HOUR);
  return { server, ben: clients[1] };
}

test('next week the table is a lobby, and absent people hold no seats', async () => {
  const { server, ben } = await aWeekAfterAGame();
  const back = await comeBack(server, ben);
  await back.until(({ room }) => room.game === null);
  expect([seatNames(back), back.room.people.length]).toEqual([['Ben'], 3]);
});

test('a newcomer who is first to join next week changes nothing, and is seated once a regular comes', async () => {
  const { server, ben } = await aWeekAfterAGame();
  const lee = await member(server.url, ben.room.code, 'Lee');
  expect([seatNames(lee), lee.room.game.winners]).toEqual([['Ann', 'Ben', 'Cleo'], [0]]);
  await comeBack(server, ben);
  await lee.until(({ room }) => room.game === null);
  expect(seatNames(lee)).toEqual(['Lee', 'Ben']);
});

test('a game left for a week is as it was: no timer or bot ran, even for a watcher', async () => {
  const server = await testServer();
  const [ann] = await dealtGame(server, 1, { bots: ['normal'], timer: 30 });
  const watcher = await member(server.url, ann.room.code, 'Wes', true);
  await goAway(server, ann, [watcher]);
  await elapse(server, HOUR, [watcher]);
  await watcher.refused('not-host', 'lobby', { game: 1 });
  await everyoneLeaves(server, [watcher]);
  server.clock.advance(7 * 24 * HOUR);

  const back = await comeBack(server, ann);
  await back.sync();
  expect([back.view, back.state.play.remaining]).toEqual([ann.view, 30_000]);
});

test('names are made distinct and kept as text, or refused with a reason', async () => {
  const { url } = await testServer();
  const [ann] = await lobbyOf(url, 1);
  await ann.do('bot', { level: 'easy' });
  for (const [typed, shown] of [
    ['Ann', 'Ann 2'],
    [' aNN ', 'aNN 3'],
    ['A\u200Bnn', 'A\u200Bnn 4'],
    ['Duke', 'Duke 2'],
    ['👨‍👩‍👧‍👦'.repeat(20), '👨‍👩‍👧‍👦'.repeat(20)],
    ['\u202Eمريم', 'مريم'],
    ['<b>"x"</b>', '<b>"x"</b>'],
    ['a \0 b\nc', 'a b c'],
  ]) {
    const guest = await member(url, ann.room.code, typed);
    expect(guest.room.people.at(-1).name).toBe(shown);
    expect(await guest.send('join', { name: typed })).toEqual({ ok: true, code: 'repeat' });
  }
  const guest = await visitor(url, ann.room.code);
  const creator = await connect(url);
  for (const name of [
    '',
    ' \u200B\u3164\u2800',
    '\u0301',
    '\uFFFC',
    'x'.repeat(21),
    'x'.repeat(5000),
  ]) {
    await guest.refused('bad-name', 'join', { name });
    await creator.refused('bad-name', 'create', { name, secret: creator.secret });
  }
});
