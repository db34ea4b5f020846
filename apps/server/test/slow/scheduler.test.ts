import { range } from '@kings-corner/rules';
import { expect, test, vi } from 'vitest';
import { saveBareRoom } from '../store/writes.ts';
import { fakeClock } from '../support/clock.ts';
import { bodiesIn } from '../support/push-service.ts';
import { comeBack, dealtGame, LINGER_MS, lobbyOf, member } from '../support/table.ts';
import { DAY, HOUR, MINUTE, SECOND, slowServer } from './stage.ts';

async function leave(server, ...clients) {
  for (const client of clients) await server.close(client);
  await server.pass(LINGER_MS);
}

test('two who are never online together play a whole game with a computer, across restarts', async () => {
  let server = await slowServer();
  const [ann] = await lobbyOf(server.url, 1, { slow: true, deadline: 3, rules: { rounds: 2 } });
  await ann.do('bot', { level: 'normal' });
  const players = [{ client: ann, inbox: await server.reach(ann, 'Ann'), read: 0 }];
  await leave(server, ann);
  const ben = await member(server.url, ann.room.code, 'Ben');
  players.push({ client: ben, inbox: await server.reach(ben, 'Ben'), read: 0 });
  await leave(server, ben);
  const host = await comeBack(server, ann);
  await host.do('start');
  await leave(server, host);

  const isOver = ({ inbox }) => bodiesIn(inbox).at(-1) === 'The game is over. See who won.';
  let restarts = 0;
  while (!players.some(isOver)) {
    // Each comes only when told to, and exactly one has been told.
    const told = players.filter(({ inbox, read }) => inbox.requests.length > read);
    expect(told.map(({ inbox, read }) => bodiesIn(inbox).slice(read))).toEqual([
      ['It’s your turn.'],
    ]);
    told[0].read += 1;
    const client = await comeBack(server, told[0].client);
    expect(client.room.people.filter(({ present }) => present)).toHaveLength(1);
    do await client.step();
    while (client.view.turn === client.view.seat);
    await leave(server, client);

    await server.stop();
    const { dataDir, push: service, clock } = server;
    restarts += 1;
    const later = fakeClock(clock.now() + 9 * HOUR);
    server = await slowServer({ dataDir, service, seed: restarts, clock: later });
  }
  expect(players.map(isOver)).toEqual([true, true]);
  for (const { client, inbox } of players) {
    const { room } = await comeBack(server, client);
    expect(room.unseen.at(-1)).toMatchObject({ game: 1, endedGame: true });
    expect(room.people.map(({ timeOuts }) => timeOuts)).toEqual([0, 0]);
    inbox.device.url = server.url;
    expect((await inbox.device.do('tables')).tables).toMatchObject([{ slow: { hasUnseen: true } }]);
  }
});

test('tables that cannot be read are tried once a minute, and hold up no other', async () => {
  const load = vi.fn();
  const wrapStore = (store) => ({
    ...store,
    rooms: { ...store.rooms, load: load.mockImplementation(store.rooms.load) },
  });
  const server = await slowServer({ wrapStore });
  const players = await dealtGame(server, 2, { slow: true, deadline: 1 });
  await leave(server, ...players);
  await Promise.all(range(50).map((n) => saveBareRoom(server.store, `${n}`, 0)));
  await server.pass(DAY);
  load.mockClear();
  await server.pass(MINUTE - SECOND);
  expect(load).not.toHaveBeenCalled();
  await server.pass(SECOND);
  expect(load).toHaveBeenCalledTimes(50);
  expect((await comeBack(server, players[0])).view.turn).toBe(1);
});

test.each(['takeDue', 'save'])(
  'a deadline that falls while %s fails gets another day',
  async (part) => {
    let isDown = false;
    const wrapStore = (store) => ({
      ...store,
      takeDue: (...args) =>
        isDown && part === 'takeDue' ? Promise.reject(new Error('Down')) : store.takeDue(...args),
      rooms: {
        ...store.rooms,
        save: async (...args) =>
          isDown && part === 'save' ? 'unavailable' : store.rooms.save(...args),
      },
    });
    const server = await slowServer({ wrapStore });
    const players = await dealtGame(server, 2, { slow: true, deadline: 1 });
    await leave(server, ...players);
    await server.pass(DAY - HOUR);
    isDown = true;
    await server.pass(part === 'save' ? 2 * HOUR : SECOND);
    isDown = false;
    await server.pass(2 * HOUR);
    const { state } = await comeBack(server, players[0]);
    expect(state.play).toMatchObject({ turn: 0, remaining: DAY });
  },
);

async function watchedGame() {
  const server = await slowServer();
  const players = await dealtGame(server, 2, { slow: true, deadline: 1 });
  const inbox = await server.reach(players[1], 'Ben');
  await leave(server, ...players);
  const { uptime } = server.rooms.services;
  /** Sets the clock, and trusts it from then on, so that a test can pass hours in one step. */
  async function setClock(ms) {
    uptime.watch();
    server.clock.jump(ms);
    await server.pass(SECOND);
    uptime.stop();
  }
  return { server, players, inbox, setClock };
}

test.each([
  ['an hour back', [-HOUR]],
  ['a month back', [-31 * DAY]],
  ['two years ahead', [730 * DAY]],
  ['two years ahead, and then right', [730 * DAY, -730 * DAY]],
])(
  'with the clock set %s, a deadline falls about a day later, and nothing is swept',
  async (_, jumps) => {
    const { server, players, inbox, setClock } = await watchedGame();
    for (const ms of jumps) await setClock(ms);
    await server.pass(DAY - MINUTE);
    expect(inbox.requests).toEqual([]);
    await server.pass(HOUR + MINUTE);
    expect(bodiesIn(inbox)).toEqual(['It’s your turn.']);
    const { room } = await comeBack(server, players[0]);
    expect(room.people.map(({ timeOuts }) => timeOuts)).toEqual([1, 0]);
    expect((await inbox.device.do('tables')).tables).toMatchObject([{ isYourTurn: true }]);
  },
);
