import { range } from '@kings-corner/rules';
import { describe, expect, test } from 'vitest';
import { eventually } from '../../apps/server/test/support/table.ts';
import { CODE, engineOn, holding, row } from './support/engines.ts';
import { FORGETFUL, startPostgres } from './support/postgres.ts';

const codes = (count) => range(count).map((number) => `T${1000 + number}`);
const setVersion = (tx, code, version) =>
  tx.updateTable('rooms').set({ version }).where('code', '=', code).execute();

async function twoEngines(settings) {
  const postgres = await startPostgres(settings);
  return [postgres, await engineOn(postgres), await engineOn(postgres)];
}

describe('moves', () => {
  test('two processes that save the same rooms in opposite orders save each once', async () => {
    const [postgres, one, two] = await twoEngines();
    const all = codes(200);
    await one.insert(...all.map((code) => row(1, { code })));
    for (const version of [2, 3, 4]) {
      const rows = all.map((code) => row(version, { code }));
      const [forward, backward] = await Promise.all([
        Promise.all(rows.map(one.saveMove)),
        Promise.all(rows.toReversed().map(two.saveMove)),
      ]);
      const pairs = forward.map((outcome, at) => [outcome, backward.at(-1 - at)].sort());
      expect(pairs).toEqual(all.map(() => ['conflict', 'saved']));
    }
    expect(await postgres.sql('select sum(deadlocks) from pg_stat_database')).toBe('0');
  });

  test('a bad row fails alone, and the log holds nothing of it', async () => {
    const engine = await engineOn(await startPostgres());
    const [a, b, c] = codes(3);
    await engine.insert(...[a, b, c].map((code) => row(1, { code })));
    const rows = [row(2, { code: a }), row(2, { code: b, used_at: 'KH QS' }), row(2, { code: c })];
    expect(await Promise.all(rows.map(engine.saveMove))).toEqual(['saved', 'unavailable', 'saved']);
    expect(await engine.versions()).toEqual([2, 1, 2]);
    expect(engine.lines.join()).toContain('Could not save');
    expect(engine.lines.join()).not.toMatch(new RegExp(`${b}|KH QS|play 2`));
  });

  test('a process that hangs holds up only its own room and the lock, and not for long', async () => {
    const [, hung, engine] = await twoEngines();
    await engine.insert(row(1), row(1, { code: 'OTHER' }));
    const held = await holding(hung, 'exclusive', (tx) => setVersion(tx, CODE, 9));
    const done = [];
    await Promise.all([
      engine.transaction('exclusive', async () => done.push('lock')),
      engine.saveMove(row(2)).then((outcome) => done.push(`own ${outcome}`)),
      engine.saveMove(row(2, { code: 'OTHER' })).then((outcome) => done.push(`other ${outcome}`)),
    ]);
    expect([done[0], done.toSorted()]).toEqual([
      'other saved',
      ['lock', 'other saved', 'own saved'],
    ]);
    held.letGo();
    expect(await held.outcome).not.toBe('saved');
    expect(await hung.versions()).toEqual([2, 2]);
  });
});

describe('transactions', () => {
  test('exclusive ones follow each other, whatever isolation the server prefers', async () => {
    const [, one, two] = await twoEngines({ default_transaction_isolation: 'repeatable read' });
    await one.insert(row(0));
    const addOne = async (tx) => {
      const { version } = await tx.selectFrom('rooms').select('version').executeTakeFirst();
      await setVersion(tx, CODE, version + 1);
    };
    await Promise.all(range(60).map((at) => [one, two][at % 2].transaction('exclusive', addOne)));
    expect(await one.versions()).toEqual([60]);
  });

  test('the loser of a deadlock is run again', async () => {
    const [, one, two] = await twoEngines({ deadlock_timeout: '50ms' });
    const [a, b] = codes(2);
    await one.insert(row(1, { code: a }), row(1, { code: b }));
    let runs = 0;
    const cross = (first, second) => async (tx) => {
      await setVersion(tx, first, 2);
      runs += 1;
      await eventually(() => expect(runs).toBeGreaterThan(1));
      await setVersion(tx, second, 2);
    };
    await Promise.all([
      one.transaction('concurrent', cross(a, b)),
      two.transaction('concurrent', cross(b, a)),
    ]);
    expect(runs).toBe(3);
  });
});

describe('outages', () => {
  test('what was acknowledged survives kill -9, though the server would not wait for its disk', async () => {
    const postgres = await startPostgres(FORGETFUL);
    const engine = await engineOn(postgres);
    for (const [version, write] of [engine.insert, engine.saveMove].entries()) {
      await write(row(version + 1));
      await postgres.sql(`insert into meta values ('not ours', '')`);
      await postgres.kill();
      await postgres.start();
      expect(await eventually(engine.versions)).toEqual([version + 1]);
      expect(await postgres.sql('select count(*) from meta')).toBe('0');
    }
  });

  test('while it is dead all is refused, and nothing is queued', async () => {
    const postgres = await startPostgres();
    const engine = await engineOn(postgres);
    await engine.insert(row(1));
    const held = await holding(engine, 'concurrent', (tx) => setVersion(tx, CODE, 7));
    await postgres.kill();
    await eventually(() => expect(engine.check()).rejects.toThrow());
    held.letGo();
    expect(await held.outcome).not.toBe('saved');
    expect(await engine.saveMove(row(2))).toBe('unavailable');
    expect(await engine.insert(row(1, { code: 'NEW' })).catch(engine.outcomeOf)).toBe(
      'unavailable',
    );
    await expect(engine.versions()).rejects.toThrow('out of reach');

    await postgres.start();
    await eventually(engine.check);
    expect(await engine.versions()).toEqual([1]);
    expect(await engine.saveMove(row(2))).toBe('saved');
  });

  test('when it hangs, only a write that may have been committed is unconfirmed', async () => {
    const postgres = await startPostgres();
    const engine = await engineOn(postgres);
    await engine.insert(row(1));
    const committing = await holding(engine, 'concurrent');
    postgres.signal('SIGSTOP');
    committing.letGo();
    const begun = range(20).map(() =>
      engine.insert(row(1, { code: 'NEW' })).catch(engine.outcomeOf),
    );
    expect(await engine.saveMove(row(2))).toBe('unconfirmed');
    expect(await committing.outcome).toBe('unconfirmed');
    expect(await Promise.all(begun)).toEqual(begun.map(() => 'unavailable'));
    await expect(engine.check()).rejects.toThrow();
    expect(await engine.saveMove(row(2))).toBe('unavailable');

    await postgres.kill();
    await postgres.start();
    expect(await eventually(engine.versions)).toEqual([1]);
  });

  test('a move whose commit waits for a replica that has gone is unconfirmed', async () => {
    const postgres = await startPostgres();
    const engine = await engineOn(postgres);
    await engine.insert(row(1));
    await postgres.sql(`alter system set synchronous_standby_names = 'gone'`);
    await postgres.sql('select pg_reload_conf()');
    let outcome = 'saved';
    for (let version = 2; outcome === 'saved'; version += 1) {
      outcome = await engine.saveMove(row(version));
    }
    expect(outcome).toBe('unconfirmed');
    await eventually(() => expect(engine.check()).rejects.toThrow());
  });
});
