// What every store must do with notes. It is part of `storeContract`.
import { range } from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { serverValue, transact } from '../../src/store/draft.ts';
import { eventually } from '../support/table.ts';
import { CODE, DAY_MS, LIFETIMES, stored, write } from './writes.ts';

const ANN = { kind: 'person', id: 'ann' };
const BEN = { kind: 'person', id: 'ben' };
const ROOM = { kind: 'room', id: CODE };

function edit(folder, texts, fields = {}) {
  return { folder, texts: new Map(Object.entries(texts)), ...fields };
}

const kept = (folder, texts, days = 10) => edit(folder, texts, { lifeMs: days * DAY_MS });

async function notesIn(store, folder) {
  const { texts } = await store.readNotes(folder, [...(await store.listNotes(folder)), 'missing']);
  return Object.fromEntries(texts);
}

const revisionOf = async (store, folder) => (await store.readNotes(folder, [])).revision;

export function notesContract(setUp) {
  test('notes are written, deleted and kept apart, and come back as they went in', async () => {
    const { store, reopen } = await setUp();
    const odd = { revision: '', '007': '007', 'שלום "\\': "👨‍👩‍👧 '); --\r\n" };
    await store.edit([kept(ANN, { ...odd, a: '1', b: '2' }), kept(BEN, { a: '3' })]);
    await store.edit([edit(ANN, { a: null, b: '4' })]);
    const reopened = await reopen();
    expect(await notesIn(reopened, ANN)).toEqual({ ...odd, b: '4' });
    expect(await notesIn(reopened, BEN)).toEqual({ a: '3' });
    expect(await notesIn(reopened, { ...ANN, kind: 'record' })).toEqual({});
  });

  test('a folder goes when its life is over, and only a new life brings it back', async () => {
    const { store, passTime } = await setUp();
    await store.edit([kept(ANN, { a: '1' }, 2), kept(BEN, { a: '1' }, 2)]);
    await passTime(DAY_MS);
    await store.edit([edit(ANN, { b: '2' }), kept(BEN, {})]);
    await passTime(2 * DAY_MS);
    expect([await notesIn(store, ANN), await notesIn(store, BEN)]).toEqual([{}, { a: '1' }]);
    await store.edit([kept(BEN, { b: '2' }, 0)]);
    await store.edit([edit(ANN, { c: '3' }), edit(BEN, { c: '3' })]);
    expect([await notesIn(store, ANN), await notesIn(store, BEN)]).toEqual([{}, {}]);
  });

  test('a room and the edits with it are saved together or not at all', async () => {
    const { store } = await setUp();
    await store.edit([kept(ANN, {})]);
    const revision = await revisionOf(store, ANN);
    const edits = (was) => [kept(BEN, { a: '1' }), edit(ANN, {}, { revision: was })];
    expect(await store.edit(edits(null))).toBe('conflict');
    expect(await store.save(write(1, { edits: edits('other') }))).toBe('conflict');
    expect(await store.save(write(2, { edits: edits(revision) }))).toBe('conflict');
    expect([await store.load(CODE), await notesIn(store, BEN)]).toEqual([null, {}]);
    expect(await store.save(write(1, { edits: edits(revision) }))).toBe('saved');
    expect([await store.load(CODE), await notesIn(store, BEN)]).toEqual([stored(1), { a: '1' }]);
    expect(await store.edit(edits(revision))).toBe('conflict');
  });

  test.each([
    ['removed', ({ store }) => store.remove(CODE, 1)],
    ['expires', ({ passTime }) => passTime(LIFETIMES.unstartedMs + DAY_MS)],
  ])('a room’s notes are news, change no version, and go when it is gone: %s', async (_, end) => {
    const stage = await setUp();
    const { store } = stage;
    const heard = [];
    store.watchRoomNotes((code) => heard.push(code));
    await store.save(write(1));
    await store.edit([edit(ROOM, {}), kept(ANN, { a: '1' })]);
    await store.edit([edit(ROOM, { a: '1' })]);
    expect([await store.load(CODE), await notesIn(store, ROOM)]).toEqual([stored(1), { a: '1' }]);
    await eventually(() => expect(heard).toEqual([CODE]));
    await end(stage);
    await store.edit([edit(ROOM, { b: '2' })]);
    expect(await store.save(write(1))).toBe('saved');
    expect(await notesIn(store, ROOM)).toEqual({});
  });

  test('transactions that race all take effect, and agree on a server’s value', async () => {
    const { store, passTime } = await setUp();
    const count = () =>
      transact(store, async (draft) => {
        draft.write(ANN, 'count', `${Number(await draft.read(ANN, 'count')) + 1}`);
        draft.keep(ANN, DAY_MS);
      });
    await Promise.all(range(20).map(count));
    expect(await notesIn(store, ANN)).toEqual({ count: '20' });
    const values = await Promise.all(range(5).map((n) => serverValue(store, 'id', () => `${n}`)));
    await passTime(LIFETIMES.startedMs + DAY_MS);
    expect(new Set([...values, await serverValue(store, 'id', () => 'new')]).size).toBe(1);
  });
}
