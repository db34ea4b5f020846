import { join } from 'node:path';
import { Uptime } from '@kings-corner/room';
import { seededRandom } from '@kings-corner/rules';
import { pino } from 'pino';
import { startServer } from '../../src/server.ts';
import { parseSettings } from '../../src/settings.ts';
import { openSqlite } from '../../src/store/sqlite/engine.ts';
import { openStore } from '../../src/store/store.ts';
import { createThinker } from '../../src/thinker.ts';
import { fakeClock } from './clock.ts';

/** A real server in this process, on loopback and SQLite, with a fake clock and seeded deals. */
export async function localServer({
  env = {},
  seed = 1,
  dataDir,
  home = process.env.TEST_BUILD,
  clock = fakeClock(),
  wrapStore = (store) => store,
  wrapEngine = (engine) => engine,
  openEngine = (log) => openSqlite(join(dataDir, 'kings-corner.db'), log),
  fetch = () => Promise.reject(new Error('This test has no push service')),
}) {
  const settings = parseSettings({ HOST: '127.0.0.1', PORT: '0', ...env });
  const logs = [];
  const log = pino({ level: 'debug' }, { write: (line) => logs.push(line) });
  const engine = wrapEngine(await openEngine(log));
  const journal = join(dataDir, 'backups/revoked.txt');
  const { lifetimes } = settings;
  const store = wrapStore(await openStore({ engine, clock, log, lifetimes, journal }));
  const thinker = createThinker();
  const seeded = seededRandom(seed);
  const nextNumbers = [];
  const random = (bound) => nextNumbers.shift() ?? seeded(bound);
  const services = {
    store,
    thinker,
    clock,
    uptime: new Uptime(clock),
    random,
    fetch,
    log,
  };
  const server = await startServer(settings, services, join(home, 'web'));
  let stopping = null;
  const stop = () => {
    stopping ??= server.stop().then(() => store.close());
    return stopping;
  };
  const url = `http://127.0.0.1:${server.port}`;
  return { ...server, url, clock, store, thinker, logs, dataDir, nextNumbers, stop };
}
