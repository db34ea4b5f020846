import { onTestFinished } from 'vitest';
import { createLog } from '../../../apps/server/src/log.ts';
import { openPostgres } from '../../../apps/server/src/store/postgres/engine.ts';

export const CODE = 'CFHJKLMQ';

export function row(version, fields = {}) {
  return { code: CODE, version, used_at: 0, due_at: null, play: `play ${version}`, ...fields };
}

/** What one server process has of PostgreSQL, until the test ends. */
export async function engineOn({ url }) {
  const lines = [];
  const engine = await openPostgres(url, createLog('info', { write: (line) => lines.push(line) }));
  let closing = null;
  const close = () => {
    closing ??= engine.close();
    return closing;
  };
  onTestFinished(close);
  return {
    ...engine,
    close,
    lines,
    async saveMove(next) {
      const outcome = await engine.saveMove(next);
      if (outcome === 'saved') engine.peers.tellOfRoom(next.code, next.version);
      return outcome;
    },
    insert: (...rows) =>
      engine.transaction('concurrent', (tx) => tx.insertInto('rooms').values(rows).execute()),
    versions: async () =>
      (await engine.db.selectFrom('rooms').select('version').orderBy('code').execute()).map(
        ({ version }) => version,
      ),
  };
}

/** Starts a transaction, and resolves once `work` is done, with a way to let it commit. */
export async function holding(engine, isolation, work = async (_tx) => {}) {
  return new Promise((held, failed) => {
    const ended = engine.transaction(isolation, async (tx) => {
      await work(tx);
      await new Promise((letGo) => held({ letGo, outcome }));
    });
    const outcome = ended.then(() => 'saved', engine.outcomeOf);
    ended.catch(failed);
  });
}
