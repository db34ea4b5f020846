import { range } from '@kings-corner/rules';
import { describe, expect, test } from 'vitest';
import { eventually } from '../../apps/server/test/support/table.ts';
import { CODE, engineOn, holding, row } from './support/engines.ts';
import { startPostgres } from './support/postgres.ts';

async function engines(count) {
  const postgres = await startPostgres();
  return [postgres, ...(await Promise.all(range(count).map(() => engineOn(postgres))))];
}

function watching({ peers }, code = CODE) {
  const heard = [];
  return { heard, stop: peers.watchRoom(code, (version) => heard.push(version)) };
}

function watchingAccess({ peers }) {
  const heard = [];
  peers.watchAccess((topic) => heard.push(topic));
  return heard;
}

async function sharing({ peers }, code = CODE) {
  const known = { elsewhere: {} };
  const shared = await peers.presence.share(code, (elsewhere) => {
    known.elsewhere = Object.fromEntries(elsewhere);
  });
  return Object.assign(known, shared, {
    report: (here) => shared.report(new Map(Object.entries(here))),
  });
}

/** Notifications keep their order, so once this one is heard, all before it have been. */
async function flush(from, to) {
  const { heard, stop } = watching(to, 'LAST');
  from.peers.tellOfRoom('LAST', 1);
  await eventually(() => expect(heard).toContain(1));
  stop();
}

describe('news', () => {
  test('a process hears of the others’ writes, until it stops watching', async () => {
    const [, one, two] = await engines(2);
    await one.insert(row(1));
    const [own, other, stopped] = [watching(one), watching(two), watching(two)];
    stopped.stop();
    for (const version of [2, 2, 3]) await one.saveMove(row(version));
    await flush(one, two);
    expect([own.heard, other.heard, stopped.heard]).toEqual([[], [2, 3], []]);
  });

  test('more than one notification can hold arrives whole', async () => {
    const [, one, two] = await engines(2);
    const codes = range(2000).map((number) => `T${number}`);
    await one.insert(...codes.map((code) => row(1, { code })));
    const [watchers, access] = [codes.map((code) => watching(two, code)), watchingAccess(two)];
    await Promise.all(codes.map((code) => one.saveMove(row(2, { code }))));
    await one.transaction('concurrent', (tx) => one.peers.tellOfAccess(tx, codes));
    await flush(one, two);
    expect(watchers.map(({ heard }) => heard)).toEqual(codes.map(() => [2]));
    expect(access).toEqual(codes);
  });

  test('a change of access is told if and when it commits, and nonsense is ignored', async () => {
    const [postgres, one, two] = await engines(2);
    const [own, other] = [watchingAccess(one), watchingAccess(two)];
    const undone = (tx) => one.peers.tellOfAccess(tx, ['undone']).then(() => Promise.reject(0));
    await one.transaction('concurrent', undone).catch(() => {});
    const held = await holding(one, 'concurrent', (tx) => one.peers.tellOfAccess(tx, ['done']));
    await postgres.sql(`notify kings_corner, '{"cut'`);
    await flush(one, two);
    expect(other).toEqual([]);
    held.letGo();
    await held.outcome;
    await flush(one, two);
    expect([own, other]).toEqual([[], ['done']]);
  });

  test('a room that is open on one process makes none, until another opens it', async () => {
    const [, one, two] = await engines(2);
    await one.insert(row(1));
    await sharing(one);
    const { heard } = watching(two);
    for (const version of [2, 3]) await one.saveMove(row(version));
    await flush(one, two);
    expect(heard).not.toContain(2);
    (await sharing(two)).report({ ann: 1 });
    await eventually(() => expect(one.peers.presence.isAlone(CODE)).toBe(false));
    await one.saveMove(row(4));
    await flush(one, two);
    expect(heard.slice(-2)).toEqual([3, 4]);
  });

  test('a room that is written, put back or deleted with no news is noticed', async () => {
    const [postgres, engine] = await engines(1);
    const codes = ['AHEAD', 'BACK', 'GONE', 'SAME'];
    await engine.insert(...codes.map((code) => row(4, { code })));
    const watchers = codes.map((code) => watching(engine, code));
    await Promise.all(codes.map((code) => engine.saveMove(row(5, { code }))));
    await postgres.sql(`update rooms set version = 6 where code = 'AHEAD';
      update rooms set version = 2 where code = 'BACK';
      delete from rooms where code = 'GONE'`);
    await eventually(() =>
      expect(watchers.map(({ heard }) => heard)).toEqual([[6], [2], [null], []]),
    );
  });

  test('after an outage every watcher is told to look again, and then hears again', async () => {
    const [postgres, one, two] = await engines(2);
    await one.insert(row(1));
    const [{ heard }, access] = [watching(two), watchingAccess(two)];
    await postgres.kill();
    await eventually(() => expect(heard).toEqual([null]));
    await postgres.start();
    for (const { check } of [one, two]) await eventually(check);
    expect([heard.slice(0, 2), access]).toEqual([[null, null], [null]]);
    await one.saveMove(row(2));
    await flush(one, two);
    expect(heard.at(-1)).toBe(2);
  });
});

describe('presence', () => {
  test('each process knows who is on the others, by their earliest arrival', async () => {
    const [, ...processes] = await engines(3);
    const now = Date.now();
    const [one, two] = [await sharing(processes[0]), await sharing(processes[1])];
    one.report({ ann: now + 2, ben: now });
    two.report({ ann: now + 1 });
    await eventually(() => expect(one.elsewhere).toEqual({ ann: now + 1 }));
    await eventually(() => expect(two.elsewhere).toEqual({ ann: now + 2, ben: now }));

    const late = await sharing(processes[2]);
    expect(late.elsewhere).toEqual({ ann: now + 1, ben: now });
    one.leave();
    await eventually(() => expect(late.elsewhere).toEqual({ ann: now + 1 }));
  });

  test('rooms where nobody comes or goes cost no writes', async () => {
    const [postgres, engine] = await engines(1);
    const shares = await Promise.all(range(3000).map((number) => sharing(engine, `T${number}`)));
    for (const share of shares) share.report({ ann: 1 });
    const writes = () => postgres.sql('select count(*), max(xmin::text::bigint) from presence');
    const heartbeat = () => postgres.sql('select seen_at from processes');
    await eventually(async () => expect(await writes()).toMatch(/^3000\|/));
    const before = await writes();
    for (const _ of range(2)) {
      const last = await heartbeat();
      await eventually(async () => expect(await heartbeat()).not.toBe(last));
    }
    expect(await writes()).toBe(before);

    for (const share of shares) share.leave();
    await eventually(async () => expect(await writes()).toBe('0|'));
  });

  test('after an outage all are still there, but not since before it ended', async () => {
    const [postgres, one, two] = await engines(2);
    const [seen, staying] = [await sharing(two), await sharing(one)];
    const [left, leaving] = [await sharing(two, 'OTHER'), await sharing(one, 'OTHER')];
    staying.report({ ann: Date.now() });
    leaving.report({ ben: Date.now() });
    await eventually(() => expect(left.elsewhere).toHaveProperty('ben'));
    await postgres.kill();
    await eventually(() => expect(one.check()).rejects.toThrow());
    leaving.leave();
    const restart = Date.now();
    await postgres.start();
    await eventually(two.check);
    expect(seen.elsewhere.ann).toBeGreaterThan(restart);
    await eventually(() => expect(left.elsewhere).toEqual({}));
    expect(seen.elsewhere.ann).toBeGreaterThan(restart);
  });

  test('a process that was taken for dead reports again', async () => {
    const [postgres, one, two] = await engines(2);
    (await sharing(one)).report({ ann: Date.now() });
    await eventually(async () => expect(await postgres.sql('table presence')).toContain('ann'));
    await postgres.sql('delete from processes where id in (select process from presence)');
    const seen = await sharing(two);
    await eventually(() => expect(seen.elsewhere).toHaveProperty('ann'));
  });
});
