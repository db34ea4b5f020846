import { LIMITS } from '@kings-corner/protocol';
import { range } from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { messagesBy } from '../../src/store/chat.ts';
import { connect } from '../support/client.ts';
import { dealtGame, everyoneLeaves, WAY_OUT } from '../support/table.ts';
import { playedRound } from './played-round.ts';
import { CODE, DAY_MS, replaceIn, roomAt, saveBareRoom } from './writes.ts';

const OTHER = 'RWXY2346';

const said = (number, text) => ({ number, member: 'm1', name: 'Ann', text });
const chat = (...messages) => messages.map((message) => ({ kind: 'chat', message }));

export function roomsContract(start) {
  const roomStore = async () => (await start()).store.rooms;

  test('an empty store is healthy, and has no room and no chat', async () => {
    const { store } = await start();
    await store.check();
    expect(await store.rooms.load(CODE, null)).toBe('unknown-table');
    expect(await store.rooms.readChat(CODE)).toEqual([]);
  });

  test.each([
    ['a new setup', (version) => version],
    ['a move', () => 1],
  ])('%s is written only on the version before it', async (_, setupVersion) => {
    const rooms = await roomStore();
    const at = (version) =>
      roomAt(version, { setupVersion: setupVersion(version), usedAt: version });
    const outcomes = [];
    for (const version of [2, 1, 1, 3, 2, 2, 1]) outcomes.push(await rooms.save(at(version), []));
    expect(outcomes.join(' ')).toBe('conflict saved conflict conflict saved conflict conflict');
    expect(await rooms.load(CODE, null)).toEqual(at(2));
  });

  test('each version of a round loads as it was saved, and a refused move leaves no log', async () => {
    const rooms = await roomStore();
    for (const room of playedRound(14)) {
      expect(await rooms.save(room, [])).toBe('saved');
      expect(await rooms.save({ ...room, recentMoves: ['m2 late'] }, [])).toBe('conflict');
      expect(await rooms.load(CODE, null)).toEqual(room);
    }
  });

  test('of writes that race, exactly one wins, with its own entries', async () => {
    const rooms = await roomStore();
    await rooms.save(roomAt(1), []);
    const names = [...'abcdefgh'];
    const outcomes = await Promise.all(
      names.map((name) => rooms.save(roomAt(2, { name }), chat(said(1, name)))),
    );
    expect(outcomes.toSorted()).toEqual([...Array(7).fill('conflict'), 'saved']);
    const name = names[outcomes.indexOf('saved')];
    expect(await rooms.load(CODE, null)).toMatchObject({ name });
    expect(await rooms.readChat(CODE)).toEqual([said(1, name)]);
  });

  test('a write that fails leaves nothing, and costs no other room', async () => {
    const rooms = await roomStore();
    const [failed, saved] = await Promise.all([
      rooms.save(roomAt(1), chat(said(1, 'a'), said(1, 'again'))),
      rooms.save(roomAt(1, { code: OTHER }), []),
    ]);
    expect([failed, saved]).toEqual([expect.stringMatching(/^(unavailable|conflict)$/), 'saved']);
    expect([await rooms.load(CODE, null), await rooms.readChat(CODE)]).toEqual([
      'unknown-table',
      [],
    ]);
  });

  test('text comes back as it went in', async () => {
    const rooms = await roomStore();
    const texts = [
      "'); DROP TABLE rooms; --",
      '"\\/\r\n\0',
      '👨‍👩‍👧 שלום \ud800',
      '007',
      'x'.repeat(200_000),
    ];
    const messages = texts.map((text, index) => said(index + 1, text));
    const room = roomAt(1, { name: texts.join(), recentChat: texts });
    await rooms.save(room, chat(...messages));
    expect([await rooms.load(CODE, null), await rooms.readChat(CODE)]).toEqual([room, messages]);
  });

  test('all chat is kept, and the latest is sent', async () => {
    const { store } = await start();
    const messages = range(LIMITS.chatKept + 5).map((index) => said(index + 1, 'Hi'));
    await store.rooms.save(roomAt(1), chat(...messages));
    expect(await store.rooms.readChat(CODE)).toEqual(messages.slice(5));
    expect(await messagesBy(store.db, CODE, 'key', 'm1')).toEqual(messages);
  });

  test('a room is removed only at its version, and with all that is beside it', async () => {
    const rooms = await roomStore();
    await rooms.save(roomAt(1), chat(said(1, 'a')));
    await rooms.save(roomAt(1, { code: OTHER }), []);
    rooms.noteSeen(CODE, ['ann'], 5, ['ann']);
    await rooms.readSeen(CODE);
    const outcomes = [];
    for (const version of [2, 1, 1]) outcomes.push(await rooms.remove(CODE, version));
    expect(outcomes).toEqual(['conflict', 'saved', 'conflict']);
    rooms.noteSeen(CODE, ['ben'], 6, ['ben']);
    expect([await rooms.readSeen(CODE), await rooms.readChat(CODE)]).toEqual([new Map(), []]);
    expect(await rooms.load(OTHER, null)).toEqual(roomAt(1, { code: OTHER }));
  });

  test('who was seen when changes no version, and is kept only for members', async () => {
    const rooms = await roomStore();
    const at = 1_893_456_033_000;
    await rooms.save(roomAt(1), []);
    rooms.noteSeen(CODE, ['ann', 'ben', 'guest'], at, ['ann', 'ben', 'guest']);
    expect(await rooms.readSeen(CODE)).toHaveLength(3);
    rooms.noteSeen(CODE, ['ben'], at + 1, ['ann', 'ben']);
    expect(Object.fromEntries(await rooms.readSeen(CODE))).toEqual({ ann: at, ben: at + 1 });
    expect(await rooms.load(CODE, null)).toEqual(roomAt(1));
  });

  test('a room is due from its time until it is taken or removed', async () => {
    const { store, clock } = await start();
    const at = clock.now() + DAY_MS;
    await saveBareRoom(store, CODE, at + 1);
    await saveBareRoom(store, OTHER, at);
    expect(await store.takeDue(at - 1, 9, at + 5)).toEqual([]);
    expect(await store.takeDue(at + 1, 1, at + 6)).toEqual([OTHER]);
    expect(await store.takeDue(at + 1, 9, at + 5)).toEqual([CODE]);
    expect(await store.takeDue(at + 4, 9, at + 5)).toEqual([]);
    expect(await store.takeDue(at + 6, 9, at + 7)).toEqual([CODE, OTHER]);
    expect(await store.takeDue(at - 7 * DAY_MS, 9, at)).toEqual([]);
    expect((await store.takeDue(at - 9 * DAY_MS, 9, at)).sort()).toEqual([CODE, OTHER]);
    expect(await store.deleteTable(OTHER)).toBe('saved');
    expect(await store.takeDue(at + 7, 9, at + 8)).toEqual([CODE]);
  });

  test('one changed digit is never served as true, and costs only what it touches', async () => {
    const server = await start();
    const [ann, ben] = await dealtGame(server, 2);
    const { code } = ann.room;
    const status = async (path) => (await fetch(`${server.url}/api/tables/${code}/${path}`)).status;
    for (const text of ['at 5', 'at 6']) await ann.do('chat', { id: text.at(-1), text });
    await ann.play(WAY_OUT);
    await everyoneLeaves(server, [ann, ben]);

    await replaceIn(server.store, 'chat', 'message', 'at 5', 'at 7');
    await replaceIn(server.store, 'rounds', 'record', '8H', '9H');
    const back = await connect(server.url, ann.secret);
    await back.open(code);
    expect(back.state.chat).toMatchObject([{ text: 'at 6' }]);
    expect([await status('games/1'), await status('history')]).toEqual([404, 200]);

    await everyoneLeaves(server, [back]);
    await replaceIn(server.store, 'rooms', 'play', '[0,3]', '[8,3]');
    const again = await connect(server.url, ann.secret);
    expect(await again.open(code)).toEqual({ ok: false, code: 'unreadable-table' });
    await (await dealtGame(server, 2))[0].play('end');
  });

  test('closing finishes a write under way, and then refuses writes and fails its check', async () => {
    const server = await start();
    const saving = server.store.rooms.save(roomAt(1), []);
    await server.stop();
    expect(await saving).toBe('saved');
    expect(await server.store.rooms.save(roomAt(2, { setupVersion: 1 }), [])).toBe('unavailable');
    await expect(server.store.check()).rejects.toThrow();
  });
}
