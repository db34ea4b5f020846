import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import { Uptime } from '@kings-corner/room';
import { version } from '../../../../package.json';
import { serveCommands } from '../control/socket.ts';
import { createLog, standardOutput } from '../log.ts';
import { homeNetworkUrl, localUrl } from '../network.ts';
import { startServer } from '../server.ts';
import { SYSTEM_CLOCK } from '../services.ts';
import { Maintenance } from '../store/backups/maintenance.ts';
import { openStorage } from '../store/storage.ts';
import { createThinker } from '../thinker.ts';
import type { Setup } from './setup.ts';
import { formatWelcome, readyLine } from './welcome.ts';

/** Docker kills a container ten seconds after asking it to stop. */
const STOP_WITHIN_MS = 8000;

/** The listeners stay, because under npm one Ctrl+C arrives twice. */
function stopSignal(): Promise<unknown> {
  return new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
}

/** Serves until it is asked to stop. */
export async function serve(setup: Setup): Promise<void> {
  const { settings, settingsFile, unknownNames, location, home } = setup;
  const log = createLog(settings.logLevel, await standardOutput());
  const opened = await openStorage(location, log, 'server');
  const clock = SYSTEM_CLOCK;
  const maintenance = new Maintenance({ location, keepBackups: settings.keepBackups, clock, log });
  const store = { ...opened, check: () => opened.check().then(() => maintenance.check()) };
  const thinker = createThinker();
  const random = (bound: number): number => randomInt(bound);
  const uptime = new Uptime(clock);
  uptime.watch();
  const resources = { store, thinker, clock, uptime, random, fetch, log };
  try {
    const server = await startServer(settings, resources, join(home, 'web'));
    const stopping = stopSignal();
    const welcome = {
      local: localUrl(server.address),
      homeNetwork: homeNetworkUrl(server.address),
      public: settings.publicUrl?.href ?? null,
      metrics: server.metricsAddress && `${localUrl(server.metricsAddress)}metrics`,
      data: location.place,
      settingsFile,
      unknownNames,
      hasPassword: settings.password !== null,
      version,
    };
    const site = welcome.public ?? welcome.homeNetwork ?? welcome.local;
    // On PostgreSQL a command writes the store itself, and every process hears of it from there.
    const stopCommands = location.databaseUrl
      ? null
      : await serveCommands(location.folder, { store, site, log });
    if (process.stdout.isTTY) console.log(formatWelcome(welcome));
    // Scripts wait for this line, so it is written at every log level.
    else log.child({}, { level: 'info' }).info(welcome, readyLine(welcome));
    store.startSweeping();
    void maintenance.start();

    await stopping;
    log.info('Stopping');
    // Nothing depends on a write at shutdown, so giving up on a slow stop loses nothing.
    setTimeout(() => process.exit(1), STOP_WITHIN_MS).unref();
    await Promise.all([server.stop(), maintenance.stop(), stopCommands?.()]);
  } finally {
    await store.close();
  }
}
