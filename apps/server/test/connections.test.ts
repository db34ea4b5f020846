import timers from 'node:timers';
import { formatCode } from '@kings-corner/protocol';
import { MAX_PLAYERS } from '@kings-corner/rules';
import { expect, onTestFinished, test, vi } from 'vitest';
import { connect } from './support/client.ts';
import { testServer } from './support/server.ts';
import {
  comeBack,
  dealtGame,
  elapse,
  eventually,
  everyoneLeaves,
  gameOf,
  goAway,
  hangUp,
  LINGER_MS,
  lobbyOf,
  member,
  onTurn,
  settled,
  visitor,
} from './support/table.ts';

const presence = ({ room }) => room.people.map(({ present }) => present);

test.each(['websocket', 'polling'])(
  'a socket cut at each step of a game comes back to what an unbroken one knows: %s',
  async (transport) => {
    const server = await testServer({ env: { LIMIT_SCALE: '100' } });
    const clients = await gameOf(server.url, 2, { rules: { rounds: 1, handSize: 4 } });
    const [ann] = clients;
    let tab = await comeBack(server, ann);
    for (let player = onTurn(clients); player; player = onTurn(clients)) {
      tab.socket.io.engine.close();
      await player.step();
      await settled(clients);
      tab = await connect(server.url, ann.secret, { transports: [transport] });
      await tab.open(ann.room.code);
      expect(tab.state).toEqual(ann.state);
    }
    expect(tab.room.game.winners).not.toBeNull();
  },
);

test('a socket cut in a lobby, or stalled and opened again, catches up in one answer', async () => {
  const server = await testServer();
  const [ann, ben] = await lobbyOf(server.url, 2);
  const sleeper = await comeBack(server, ben);
  sleeper.socket.off('snapshot');
  await goAway(server, ben, [ann]);
  await ann.do('chat', { id: 'a', text: 'Back soon?' });
  await ann.do('bot', { level: 'easy' });

  await sleeper.open();
  expect(sleeper.state).toEqual({ ...ann.state, room: { ...ann.room, you: ben.id } });
  expect((await comeBack(server, ben)).state).toEqual(sleeper.state);
});

test.each([
  ['old', 0, 1],
  ['new', 1, 0],
])('a seat is present until its last tab closes: %s tab first', async (_, first, second) => {
  const server = await testServer();
  const [ann, ben] = await lobbyOf(server.url, 2);
  const tabs = [ben, await comeBack(server, ben)];
  await goAway(server, tabs[first], [ann]);
  expect(presence(ann)).toEqual([true, true]);
  await goAway(server, tabs[second], [ann]);
  expect(presence(ann)).toEqual([true, false]);
  await comeBack(server, ben);
  await ann.sync();
  expect(presence(ann)).toEqual([true, true]);
});

test('a reload shows nobody as away, and leaves the host in charge', async () => {
  const server = await testServer();
  const [ann, ben] = await lobbyOf(server.url, 2);
  const heard = ben.received.length;
  await hangUp(server, ann);
  await elapse(server, LINGER_MS - 1, [ben]);
  await comeBack(server, ann);
  await elapse(server, LINGER_MS, [ben]);
  expect(ben.received.slice(heard).filter(({ snapshot }) => snapshot)).toEqual([]);
});

test('a peer that died without closing shows as away within a minute', async () => {
  const server = await testServer({ env: { LIMIT_SCALE: '100' } });
  const [ann, ben] = await lobbyOf(server.url, 2);
  // Only the socket opened from here on has its heartbeat on the fake clock.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.spyOn(timers, 'setTimeout').mockImplementation(setTimeout);
  onTestFinished(() => void vi.useRealTimers().restoreAllMocks());
  const dying = await connect(server.url, ben.secret, { useNativeTimers: true });
  await dying.open(ann.room.code);
  await goAway(server, ben, [ann]);
  expect(presence(ann)).toEqual([true, true]);

  dying.socket.io.engine.transport.ws.pause();
  for (let second = 1; second < 60; second += 1) {
    vi.advanceTimersByTime(1000);
    await elapse(server, 1000, [ann]);
  }
  expect(presence(ann)).toEqual([true, false]);
});

test('of several joins for the last seat one wins, and the others watch', async () => {
  const { url } = await testServer();
  const [ann] = await lobbyOf(url, MAX_PLAYERS - 1);
  const racers = await Promise.all([1, 2, 3, 4].map(() => visitor(url, ann.room.code)));
  await Promise.all(racers.map((racer) => racer.do('join', { name: 'Racer' })));
  await ann.do('start');
  await settled([ann, ...racers]);

  expect(racers.map(({ view }) => view.hand.length).sort()).toEqual([0, 0, 0, 7]);
  expect(ann.room.people.filter(({ waiting }) => waiting)).toHaveLength(3);
});

test('opening the link takes no seat and changes nothing', async () => {
  const { url, store } = await testServer();
  const [ann] = await lobbyOf(url, 1);
  const before = await store.rooms.load(ann.room.code, null);
  const guest = await visitor(url, ann.room.code);
  expect([guest.id, guest.room.seats.length]).toEqual([null, 1]);
  expect(await store.rooms.load(ann.room.code, null)).toEqual(before);
});

test('a code opens its table however it is typed or pasted', async () => {
  const { url } = await testServer();
  const [ann] = await lobbyOf(url, 1);
  const { code } = ann.room;
  const guest = await connect(url);
  for (const typed of [
    code.toLowerCase(),
    ` ${[...code].join(' ')} `,
    formatCode(code),
    `${url}/kings/t/${code}?from=chat`,
    `Come and play: ${url}/t/${formatCode(code)}.`,
  ]) {
    expect((await guest.open(typed)).snapshot.room.code, typed).toBe(code);
  }
  for (const typed of ['', 'CFHJKLMQ', `${code}C`]) {
    expect(await guest.open(typed)).toEqual({ ok: false, code: 'unknown-table' });
    await guest.refused('no-table-open', 'join', { name: 'Ben' });
  }
});

test('a room that nobody has open leaves memory, and opens again as it was', async () => {
  const server = await testServer();
  const clients = await dealtGame(server, 2);
  await everyoneLeaves(server, clients);
  expect((await comeBack(server, clients[0])).view).toEqual(clients[0].view);
});

test('a refused opener leaves nothing in memory', async () => {
  const server = await testServer();
  const [ann] = await lobbyOf(server.url, 1, { locked: true });
  await everyoneLeaves(server, [ann]);
  const stranger = await connect(server.url);
  expect(await stranger.open(ann.room.code)).toMatchObject({ code: 'locked' });
  expect(await stranger.open('CFHJKLMQ')).toMatchObject({ code: 'unknown-table' });
  await eventually(() => expect(server.rooms.size).toBe(0));
});

test('a room that is leaving memory does not lose the next opener, or overlap with it', async () => {
  let watching = 0;
  let most = 0;
  const watch = () => {
    watching += 1;
    most = Math.max(most, watching);
    return () => {
      watching -= 1;
    };
  };
  const server = await testServer({
    wrapStore: (store) => ({ ...store, rooms: { ...store.rooms, watch } }),
  });
  const [ann] = await lobbyOf(server.url, 1);
  const { code } = ann.room;
  await everyoneLeaves(server, [ann]);
  const guests = await Promise.all([1, 2, 3].map(() => connect(server.url)));
  await Promise.all(
    guests.flatMap((guest) => [code, '', code, '', code].map((typed) => guest.open(typed))),
  );

  await member(server.url, code, 'Ben');
  for (const guest of guests) await guest.until(({ room }) => room.people.length === 2);
  expect(most).toBe(1);
});

test('a client of another protocol version is told so', async () => {
  const { url } = await testServer();
  for (const auth of [{ protocol: 2 }, { protocol: '1' }, {}]) {
    await expect(connect(url, undefined, { auth })).rejects.toThrow('wrong-protocol');
  }
});

test.each(['websocket', 'polling'])('a foreign page gets no socket: %s', async (transport) => {
  const { url, port } = await testServer();
  const from = (origin) =>
    connect(url, undefined, { transports: [transport], extraHeaders: { origin } });
  for (const origin of ['https://other.example', 'null', `http://127.0.0.1:${port - 1}`]) {
    await expect(from(origin), origin).rejects.toThrow();
  }
  expect((await from(url)).socket.connected).toBe(true);
});
