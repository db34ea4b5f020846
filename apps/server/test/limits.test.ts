import { once } from 'node:events';
import { LIMITS } from '@kings-corner/protocol';
import { MOST_VIEWERS } from '@kings-corner/room';
import { range } from '@kings-corner/rules';
import { expect, test, vi } from 'vitest';
import { Allowance, createLimits, SOCKETS } from '../src/limits.ts';
import { connect } from './support/client.ts';
import { testServer } from './support/server.ts';
import {
  comeBack,
  dealtGame,
  eventually,
  goAway,
  lobbyOf,
  member,
  visitor,
} from './support/table.ts';

const many = (count, make) => Promise.all(range(count).map(make));
const codes = (answers) => answers.map(({ code }) => code);

test('the rates and capacities are those stated, and one setting scales them all', async () => {
  for (const scale of [1, 2]) {
    const { openRooms, connections, intents, talk, ...byAddress } = createLimits(scale);
    const rates = { ...byAddress, intents: new Allowance(intents), talk: new Allowance(talk) };
    const allowed = {};
    for (const [name, rate] of Object.entries(rates)) {
      allowed[name] = (await many(6500, () => rate.allows('key'))).filter(Boolean).length / scale;
    }
    expect(allowed).toEqual({
      intents: 200,
      talk: 20,
      newTables: 200,
      wrongGuesses: 200,
      newPeople: 200,
      deviceCodes: 200,
      personCalls: 3000,
    });
    expect([openRooms / scale, connections / scale]).toEqual([10_000, 19_000]);
  }
});

test('a socket’s allowance is whole again when its time is up', () => {
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  const allowance = new Allowance({ uses: 1, seconds: 10 });
  const allowedAt = (ms) => now.mockReturnValue(ms) && allowance.allows();
  const answers = [0, 9999, 10_000, 10_001].map(allowedAt);
  now.mockRestore();
  expect(answers).toEqual([true, false, true, false]);
});

test('a socket that sends too fast is refused, and the others are not', async () => {
  const { url } = await testServer({ env: { LIMIT_SCALE: '0.1' } });
  const [ann, ben] = await lobbyOf(url, 2);
  const chats = await many(3, (id) => ann.send('chat', { id: `${id}`, text: 'Hi' }));
  expect(codes(chats)).toEqual([undefined, undefined, 'too-fast']);
  expect(codes(await many(50, () => ann.send('sit')))).toContain('too-fast');
  await ben.do('chat', { id: 'a', text: 'Hi' });
});

test('refusals for the rate and for the form of a message are answered in their turn', async () => {
  const { url } = await testServer({ env: { LIMIT_SCALE: '0.02' } });
  const [{ socket }] = await lobbyOf(url, 1);
  const answers = [];
  const send = (...args) => socket.emit(...args, ({ code }) => answers.push(code));
  send('configure', { timer: 60 });
  send('configure', {}, {});
  send('configure', { timer: 30 });
  await eventually(() => expect(answers).toHaveLength(3));
  expect(answers).toEqual([undefined, 'bad-intent', 'too-fast']);
});

test('intents do not pile up behind a store that is slow', async () => {
  let gate = null;
  const save =
    (store) =>
    async (...args) => {
      await gate;
      return store.rooms.save(...args);
    };
  const { url } = await testServer({
    wrapStore: (store) => ({ ...store, rooms: { ...store.rooms, save: save(store) } }),
  });
  const [ann] = await lobbyOf(url, 1);
  let open = null;
  gate = new Promise((resolve) => {
    open = resolve;
  });
  const waiting = many(SOCKETS.unanswered, () => ann.do('configure'));
  await ann.refused('too-fast', 'configure');
  open();
  await waiting;
});

test('thirty people behind one address meet no limit', async () => {
  const { url } = await testServer();
  const people = await many(30, async () => (await lobbyOf(url, 1))[0]);
  const { code } = people[0].room;
  for (const person of people) {
    await many(3, () =>
      person.refused('unknown-table', 'open', { code: 'CFHJKLMQ', secret: person.secret }),
    );
    await person.open(code);
    await person.do('join', { name: 'Guest' });
  }
  expect(people.at(-1).room.people).toHaveLength(30);
});

test('guessing codes is cut off without a hint, and members still get back in', async () => {
  const server = await testServer({ env: { LIMIT_SCALE: '0.1' } });
  const [ann] = await lobbyOf(server.url, 1);
  const guessers = await many(2, () => connect(server.url));
  for (const guesser of guessers) {
    expect(new Set(codes(await many(10, () => guesser.open('CFHJKLMQ'))))).toEqual(
      new Set(['unknown-table']),
    );
  }
  const [guesser] = guessers;
  expect(codes([await guesser.open('CFHJKLMQ'), await guesser.open(ann.room.code)])).toEqual([
    'too-fast',
    'too-fast',
  ]);
  expect((await comeBack(server, ann)).id).toBe(ann.id);
});

test('an address may make only so many tables, or guesses at the password', async () => {
  const env = { LIMIT_SCALE: '0.01', CREATE_PASSWORD: 'trumps' };
  for (const [password, first] of [
    ['trumps', undefined],
    ['wrong', 'wrong-password'],
  ]) {
    const { url } = await testServer({ env });
    const answers = [];
    for (const client of await many(3, () => connect(url))) {
      answers.push(await client.send('create', { secret: client.secret, name: 'Ann', password }));
    }
    expect(codes(answers)).toEqual([first, first, 'too-fast']);
  }
});

test('a full server refuses more sockets and more open rooms', async () => {
  // Room for five tables and nine sockets. Rates below one refuse everything, so rooms are made directly.
  const { url, rooms } = await testServer({ env: { LIMIT_SCALE: '0.0005' } });
  await many(9, () => connect(url));
  await expect(connect(url)).rejects.toThrow('server-full');

  const woken = range(6).map((index) => rooms.wake(`${index}`));
  const created = rooms.create({ name: 'Ann', secret: 'secret' });
  expect(woken.map((room) => room === 'server-full').indexOf(true)).toBe(5);
  expect(rooms.wake('0')).toBe(woken[0]);
  expect(await created).toEqual({ ok: false, code: 'server-full' });
});

test('a crowd of onlookers cannot keep a player out, even one whose old socket lives', async () => {
  const server = await testServer();
  const [ann] = await dealtGame(server, 2);
  await many(MOST_VIEWERS.onlookers, () => visitor(server.url, ann.room.code));
  const oneMore = await connect(server.url);
  expect(await oneMore.open(ann.room.code)).toEqual({ ok: false, code: 'too-many-people' });

  await many(MOST_VIEWERS.perKey - 1, () => comeBack(server, ann));
  await oneMore.refused('too-many-people', 'open', { code: ann.room.code, secret: ann.secret });
});

test('a full list of members refuses a newcomer, until a passer-by has gone', async () => {
  const server = await testServer();
  const [ann] = await lobbyOf(server.url, 1);
  const { code } = ann.room;
  const watchers = await many(LIMITS.members - 1, () => member(server.url, code, 'Wes', true));
  const lee = await visitor(server.url, code);
  await lee.refused('too-many-people', 'join', { name: 'Lee' });
  await goAway(server, watchers[0], [lee]);
  await lee.do('join', { name: 'Lee' });
  expect(lee.room.people).toHaveLength(LIMITS.members);
});

test.each([
  [
    'too many bytes',
    (socket) => socket.emit('chat', { text: 'x'.repeat(LIMITS.messageBytes) }, () => {}),
  ],
  ['no callback', (socket) => socket.emit('start', {})],
  ['an error event', (socket) => socket.emit('error', {})],
  ['a frame that is no packet', (socket) => socket.io.engine.write('2{"move"')],
  ['a promise of many attachments', (socket) => socket.io.engine.write('5999-1["move"]')],
])('a socket that sends %s is closed, and its table plays on', async (_, send) => {
  const [ann, ben] = await dealtGame(await testServer(), 2);
  send(ben.socket);
  await once(ben.socket, 'disconnect');
  await ann.play('end');
});

test.each([
  { way: 'a websocket', transports: ['websocket'] },
  { way: 'a websocket that began as polling', transports: ['polling', 'websocket'] },
])('a client that stops reading $way is dropped, with its buffer bounded', async (row) => {
  const server = await testServer({ env: { LIMIT_SCALE: '1000' } });
  const [ann] = await lobbyOf(server.url, 2);
  const text = '👨‍👩‍👧‍👦'.repeat(LIMITS.chatLength / 2);
  for (const id of range(20)) await ann.do('chat', { id: `${id}`, text });
  const { socket, secret } = await connect(server.url, undefined, { transports: row.transports });
  await eventually(() => expect(socket.io.engine.transport.name).toBe('websocket'));
  const { conn } = server.io.sockets.sockets.get(socket.id);
  const { write } = conn;
  let most = 0;
  conn.write = (...args) => {
    most = Math.max(
      most,
      conn.writeBuffer.reduce((sum, { data }) => sum + data.length, 0),
    );
    return write.apply(conn, args);
  };

  socket.io.engine.transport.ws.pause();
  await eventually(() => {
    for (const _ of range(10)) socket.emit('open', { code: ann.room.code, secret }, () => {});
    expect(conn.readyState).toBe('closed');
  });
  socket.io.engine.transport.ws.terminate();
  expect(most).toBeGreaterThan(SOCKETS.unsentCharacters / 2);
  expect(most).toBeLessThan(SOCKETS.unsentCharacters * 1.1);
  await ann.do('start');
});
