// What every store must do. `npm test` runs it on SQLite, and `npm run test:cluster` on Redis.
import { expect, test } from 'vitest';
import { notesContract } from './notes-contract.ts';
import { CODE, DAY_MS, LIFETIMES, stored, write } from './writes.ts';

const OTHER = 'RWXY2346';

function linesOf(list, texts, keep) {
  return texts.map((text) => ({ list, text, keep }));
}

/**
 * `setUp` gives an empty `store`, `reopen()` for the same data after a restart,
 * and `passTime(ms)`.
 */
export function storeContract(setUp) {
  notesContract(setUp);

  test('an empty store is healthy, and has no room and no lines', async () => {
    const { store } = await setUp();
    await store.check();
    expect(await store.load(CODE)).toBeNull();
    expect(await store.read(CODE, 'chat')).toEqual([]);
  });

  test('a write is applied only on the version before it', async () => {
    const { store } = await setUp();
    const outcomes = [];
    for (const version of [2, 1, 1, 3, 2, 2, 1]) outcomes.push(await store.save(write(version)));
    expect(outcomes.join(' ')).toBe('conflict saved conflict conflict saved conflict conflict');
    expect(await store.load(CODE)).toEqual(stored(2));
  });

  test('a write with no setup keeps the one before', async () => {
    const { store } = await setUp();
    await store.save(write(1));
    await store.save(write(2, { setup: null }));
    expect(await store.load(CODE)).toEqual({ ...stored(2), setup: stored(1).setup });
  });

  test('of writes that race, exactly one wins, with its own lines', async () => {
    const { store } = await setUp();
    await store.save(write(1));
    const names = [...'abcdefgh'];
    const outcomes = await Promise.all(
      names.map((name) => store.save(write(2, { setup: name, lines: linesOf('chat', [name]) }))),
    );
    const winners = names.filter((_, index) => outcomes[index] === 'saved');
    expect(winners).toHaveLength(1);
    expect(outcomes.filter((outcome) => outcome === 'conflict')).toHaveLength(7);
    expect(await store.load(CODE)).toEqual({ ...stored(2), setup: winners[0] });
    expect(await store.read(CODE, 'chat')).toEqual(winners);
  });

  test('lists keep their order, and stay apart from other lists and rooms', async () => {
    const { store } = await setUp();
    const lines = [...linesOf('chat', ['a', 'b']), ...linesOf('play', ['x'])];
    await store.save(write(1, { lines }));
    await store.save(write(1, { code: OTHER, lines: linesOf('chat', ['other']) }));
    await store.save(write(2, { lines: linesOf('chat', ['a']) }));
    expect(await store.read(CODE, 'chat')).toEqual(['a', 'b', 'a']);
    expect(await store.read(CODE, 'play')).toEqual(['x']);
    expect(await store.read(OTHER, 'chat')).toEqual(['other']);
  });

  test('a list with a limit keeps its latest lines', async () => {
    const { store } = await setUp();
    await store.save(write(1, { lines: linesOf('results', ['1', '2', '3', '4']) }));
    await store.save(write(2, { lines: linesOf('chat', ['a', 'b', 'c', 'd'], 3) }));
    await store.save(write(3, { lines: linesOf('chat', ['e'], 3) }));
    expect(await store.read(CODE, 'chat')).toEqual(['c', 'd', 'e']);
    expect(await store.read(CODE, 'results')).toEqual(['1', '2', '3', '4']);
  });

  test('text comes back as it went in', async () => {
    const { store } = await setUp();
    const texts = [
      "'); DROP TABLE rooms; --",
      '"\\/\r\n',
      '👨‍👩‍👧 שלום',
      '007',
      '',
      'x'.repeat(200_000),
    ];
    const parts = { setup: texts.join(), play: texts.join(' ') };
    await store.save(write(1, { ...parts, lines: linesOf('chat', texts) }));
    await store.save(write(2, { ...parts, lines: linesOf('chat', ['last']) }));
    expect(await store.load(CODE)).toEqual({ version: 2, ...parts });
    expect(await store.read(CODE, 'chat')).toEqual([...texts, 'last']);
  });

  test('a room is removed only at its version, and with all that is beside it', async () => {
    const { store } = await setUp();
    await store.save(write(1, { lines: linesOf('chat', ['a']) }));
    await store.save(write(1, { code: OTHER }));
    store.noteSeen(CODE, ['ann'], 5);
    expect(await store.remove(CODE, 2)).toBe('conflict');
    expect(await store.remove(CODE, 1)).toBe('saved');
    expect(await store.remove(CODE, 1)).toBe('conflict');
    store.noteSeen(CODE, ['ben'], 6);
    expect([await store.load(CODE), await store.load(OTHER)]).toEqual([null, stored(1)]);
    expect(await store.save(write(1))).toBe('saved');
    expect(await store.read(CODE, 'chat')).toEqual([]);
    expect(await store.readSeen(CODE)).toEqual(new Map());
  });

  test('a room is due from its time until it is taken, written again, removed or expires', async () => {
    const { store, passTime } = await setUp();
    const at = 1_893_456_033_000;
    await store.save(write(1, { dueAt: at + 1 }));
    await store.save(write(1, { code: OTHER, dueAt: at }));
    await store.save(write(3, { dueAt: 0 }));
    expect(await store.takeDue(at - 1, 9, at + 5)).toEqual([]);
    expect(await store.takeDue(at + 1, 1, at + 6)).toEqual([OTHER]);
    expect(await store.takeDue(at + 1, 9, at + 5)).toEqual([CODE]);
    expect(await store.takeDue(at + 4, 9, at + 5)).toEqual([]);
    expect(await store.takeDue(at + 6, 9, at + 7)).toEqual([CODE, OTHER]);
    expect(await store.takeDue(at - 7 * DAY_MS, 9, at)).toEqual([]);
    expect((await store.takeDue(at - 9 * DAY_MS, 9, at)).sort()).toEqual([CODE, OTHER].sort());
    await store.save(write(2));
    await store.remove(OTHER, 1);
    expect(await store.takeDue(at + 7, 9, at + 8)).toEqual([]);
    await store.save(write(3, { dueAt: at }));
    await passTime(LIFETIMES.unstartedMs + DAY_MS);
    expect(await store.takeDue(at + 7, 9, at + 8)).toEqual([]);
  });

  test.each([
    ['ahead, and then right', 730 * DAY_MS],
    ['back, and then right', -730 * DAY_MS],
  ])('a clock that is set two years %s, ends no life early', async (_, ms) => {
    const { store, passTime, setClock } = await setUp();
    const person = { kind: 'person', id: 'ann' };
    await store.save(write(1));
    await setClock(ms);
    await store.save(write(1, { code: OTHER }));
    await store.edit([{ folder: person, lifeMs: 3 * DAY_MS, texts: new Map([['a', '1']]) }]);
    await passTime(DAY_MS);
    await setClock(-ms);
    await passTime(DAY_MS);
    const kept = () => Promise.all([store.load(CODE), store.load(OTHER), store.listNotes(person)]);
    expect(await kept()).toEqual([stored(1), stored(1), ['a']]);
    await passTime(2 * DAY_MS);
    expect(await kept()).toEqual([null, null, []]);
  });

  test('who was seen when changes no version, and is there after a restart', async () => {
    const { store, reopen } = await setUp();
    const at = 1_893_456_033_000;
    await store.save(write(1));
    store.noteSeen(CODE, ['ann', 'ben'], at);
    expect(Object.fromEntries(await store.readSeen(CODE))).toEqual({ ann: at, ben: at });
    store.noteSeen(CODE, ['ben'], at + 1);
    const reopened = await reopen();
    expect(Object.fromEntries(await reopened.readSeen(CODE))).toEqual({ ann: at, ben: at + 1 });
    expect(await reopened.load(CODE)).toEqual(stored(1));
  });

  test('closing finishes a write under way, and it is there after a restart', async () => {
    const { store, reopen } = await setUp();
    const saving = store.save(write(1, { lines: linesOf('chat', ['a']) }));
    const reopened = await reopen();
    expect(await saving).toBe('saved');
    expect(await reopened.load(CODE)).toEqual(stored(1));
    expect(await reopened.read(CODE, 'chat')).toEqual(['a']);
  });

  test('a closed store refuses writes and fails its check', async () => {
    const { store, reopen } = await setUp();
    const reopened = await reopen();
    expect(await store.save(write(1))).toBe('unavailable');
    await expect(store.check()).rejects.toThrow();
    expect(await reopened.load(CODE)).toBeNull();
  });

  test.each([
    ['never started', false, LIFETIMES.unstartedMs],
    ['started', true, LIFETIMES.startedMs],
  ])('a room that %s goes, with its lists, when its life is over', async (_, started, life) => {
    const { store, passTime } = await setUp();
    await store.save(write(1, { started, lines: linesOf('chat', ['a']) }));
    await passTime(life - DAY_MS);
    expect(await store.load(CODE)).not.toBeNull();
    await passTime(2 * DAY_MS);
    expect(await store.load(CODE)).toBeNull();
    expect(await store.save(write(2))).toBe('conflict');
    expect(await store.save(write(1))).toBe('saved');
    expect(await store.read(CODE, 'chat')).toEqual([]);
  });

  test('each write renews the life of a room and of all its lists', async () => {
    const { store, passTime } = await setUp();
    await store.save(write(1, { lines: linesOf('results', ['first']) }));
    for (const version of [2, 3, 4]) {
      await passTime(LIFETIMES.unstartedMs - DAY_MS);
      expect(await store.save(write(version))).toBe('saved');
    }
    expect(await store.read(CODE, 'results')).toEqual(['first']);
  });
}
