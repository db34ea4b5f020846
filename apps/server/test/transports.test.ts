// What a client may count on, whichever transport it has.
import { randomUUID } from 'node:crypto';
import { planNormalTurn } from '@kings-corner/bots';
import { createClient } from '@kings-corner/client';
import { socketIoTransport } from '@kings-corner/client/socket-io';
import { viewFrom } from '@kings-corner/protocol';
import { localTransport, Rooms } from '@kings-corner/room';
import { END, range } from '@kings-corner/rules';
import { describe, expect, onTestFinished, test } from 'vitest';
import { memoryServices } from '../../../packages/room/test/services.ts';
import { startRelay } from './chaos/relay.ts';
import { fakeClock } from './support/clock.ts';
import { testServer } from './support/server.ts';

/** Each gives the rooms' clock, and a way to make a transport whose connection can be cut. */
const WORLDS = {
  async 'Socket.IO'(seed) {
    const { port, clock } = await testServer({ seed, env: { LIMIT_SCALE: '1000' } });
    const dial = async () => {
      const { url, cut, close } = await startRelay(() => port);
      onTestFinished(close);
      return { transport: socketIoTransport(url), cut };
    };
    return { clock, dial };
  },

  async memory(seed) {
    const services = memoryServices({ seed });
    const rooms = new Rooms(services);
    onTestFinished(() => expect(services.errors).toEqual([]));
    const dial = async () => {
      const local = localTransport(rooms);
      let listener = null;
      const connect = (to) => {
        listener = to;
        local.connect(to);
      };
      const cut = () => {
        local.reconnect();
        listener.disconnected(null);
      };
      return { transport: { ...local, connect }, cut };
    };
    return { clock: services.clock, dial };
  },
};

async function deviceIn(world) {
  const { transport, cut } = await world.dial();
  const client = createClient(transport, { clock: fakeClock() });
  onTestFinished(client.close);
  const until = (holds) =>
    new Promise((resolve) => {
      const check = () => holds(client.getState()) && resolve(stop());
      const stop = client.subscribe(check);
      check();
    });
  return {
    ...client,
    secret: randomUUID(),
    until,
    get known() {
      return client.getState().known;
    },
    /** Resolves when the client has noticed, and before it is back. */
    async cut() {
      cut();
      if (client.getState().status === 'open') await until(({ status }) => status !== 'open');
    },
  };
}

/** Waits until nothing is on its way, and everyone has heard all. */
async function settled(devices) {
  const isDone = ({ status, pending, unsent }) =>
    status === 'open' && pending.length + unsent.length === 0;
  await Promise.all(devices.map(({ until }) => until(isDone)));
  const latest = Math.max(...devices.map(({ known }) => known.version));
  await Promise.all(devices.map(({ until }) => until(({ known }) => known.version >= latest)));
}

async function gameIn(world, players, settings = {}) {
  const devices = await Promise.all(range(players).map(() => deviceIn(world)));
  const [host, ...guests] = devices;
  const { code } = await host.create({ secret: host.secret, name: 'Host' });
  for (const guest of guests) {
    guest.open({ code, secret: guest.secret });
    expect(await guest.send('join', { name: 'Guest' })).toBeNull();
  }
  expect(await host.send('configure', settings)).toBeNull();
  expect(await host.send('start', {})).toBeNull();
  await settled(devices);
  return devices;
}

/** Every so often the mover is cut off before or just after moving, or another player is. */
async function playTurn(devices, count) {
  const { turn } = devices[0].known.play;
  const mover = devices[turn];
  const plan = planNormalTurn(viewFrom(mover.known));
  if (count % 12 === 1) await mover.cut();
  if (count % 12 === 5) await devices.at(turn - 1).cut();
  for (const action of plan) mover.move(action);
  if (count % 12 === 9) await mover.cut();
  await settled(devices);
}

/** Gives what each player saw at the end of each round. */
async function playGame(world, players, settings) {
  const devices = await gameIn(world, players, settings);
  const [host] = devices;
  const seen = [];
  for (let count = 0; !host.known.room.game.winners; count += 1) {
    const { result, round } = host.known.room.game;
    if (result) expect(await host.send('deal', { round })).toBeNull();
    await settled(devices);
    await playTurn(devices, count);
    if (host.known.room.game.result) seen.push(devices.map(({ known }) => viewFrom(known)));
  }
  for (const { getState } of devices) expect(getState().trouble).toBeNull();
  return { seen, game: host.known.room.game };
}

test.each([
  [2, { rules: { preset: 'classic', rounds: 2, jokers: true } }],
  [4, { rules: { preset: 'classic', rounds: 1 }, teams: 2 }],
])('a game of %i, with cuts, is the same over both transports', async (players, settings) => {
  const [overSockets, inMemory] = await Promise.all(
    Object.values(WORLDS).map(async (make) => playGame(await make(players), players, settings)),
  );
  expect(overSockets.seen).toHaveLength(settings.rules.rounds);
  expect(inMemory).toEqual(overSockets);
});

describe.each(Object.entries(WORLDS))('over %s', (_, makeWorld) => {
  test('chat said around a break is heard once, in order', async () => {
    const devices = await gameIn(await makeWorld(1), 2);
    const [ann, ben] = devices;
    ann.say('Before');
    await ann.cut();
    ann.say('During');
    expect(ann.getState().unsent.at(-1).text).toBe('During');
    await settled(devices);
    expect(ben.known.chat.map(({ text }) => text)).toEqual(['Before', 'During']);
    expect(ann.known.chat).toEqual(ben.known.chat);
  });

  test('a move is refused if the turn has passed meanwhile', async () => {
    const world = await makeWorld(1);
    const devices = await gameIn(world, 2, { timer: 30 });
    const mover = devices[devices[0].known.play.turn];
    world.clock.advance(30_000);
    mover.move(END);
    await settled(devices);
    expect(mover.getState().trouble).toEqual({ code: 'stale' });
    expect(mover.known.play.log).toHaveLength(2);
  });

  test('refusals come as codes', async () => {
    const world = await makeWorld(1);
    const [host, guest] = await gameIn(world, 2, { locked: true });
    expect(await guest.send('lastRound', {})).toBe('not-host');
    const stranger = await deviceIn(world);
    const { secret } = stranger;
    expect(await stranger.create({ secret, name: ' ' })).toEqual({ trouble: 'bad-name' });
    for (const [code, refused] of [
      ['CFHJKLMQ', 'unknown-table'],
      [host.known.room.code, 'locked'],
    ]) {
      stranger.open({ code, secret });
      await stranger.until(({ status }) => status === 'refused');
      expect(stranger.getState().refused).toBe(refused);
    }
  });

  test('a client that closed can open its seat again', async () => {
    const [host] = await gameIn(await makeWorld(1), 2);
    const before = host.known;
    host.close();
    host.open({ code: before.room.code, secret: host.secret });
    await settled([host]);
    expect(host.known).toEqual(before);
  });
});
