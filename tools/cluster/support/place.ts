import { createLog, standardOutput } from '../../../apps/server/src/log.ts';
import { parseSettings } from '../../../apps/server/src/settings.ts';
import { openPostgres } from '../../../apps/server/src/store/postgres/engine.ts';
import { openSqlite } from '../../../apps/server/src/store/sqlite/engine.ts';
import { openStore } from '../../../apps/server/src/store/store.ts';

/** Opens the store at a PostgreSQL address or in a file, on a test's clock. */
export async function openPlace(place, clock) {
  const log = createLog('error', await standardOutput());
  const { lifetimes } = parseSettings({});
  const engine = await (place.startsWith('postgres:') ? openPostgres : openSqlite)(place, log);
  return { store: await openStore({ engine, lifetimes, clock, log, journal: null }), log };
}
