import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import { Uptime } from '@kings-corner/room';
import { createThinker } from '../bots/thinker.ts';
import { createLog, standardOutput } from '../log.ts';
import { homeNetworkUrl, localUrl } from '../network.ts';
import { collectOrders } from '../orders/mailbox.ts';
import { carryOut } from '../orders/orders.ts';
import { type RunningServer, startServer } from '../server.ts';
import { type Resources, SYSTEM_CLOCK } from '../services.ts';
import { parseSettings } from '../settings.ts';
import { openStorage } from '../store/storage.ts';
import { formatWelcome, type Places, readyLine } from './welcome.ts';

/** Docker kills a container ten seconds after asking it to stop. */
const STOP_WITHIN_MS = 8000;

/** The listeners stay, because under npm one Ctrl+C arrives twice. */
function stopSignal(): Promise<unknown> {
  return new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
}

/** On Redis a command writes the store itself, and every process hears of it from there. */
function takeOrders(
  places: Places,
  { rooms }: RunningServer,
  { store, log }: Resources,
): () => void {
  const site = places.public ?? places.homeNetwork ?? places.local;
  return collectOrders(
    places.data,
    async (order) => {
      const outcome = await carryOut(order, store, log);
      await rooms.runDue(order.code);
      log.info({ order: order.kind, outcome }, 'Took an order from the command line');
      return { outcome, site };
    },
    log,
  );
}

/**
 * Serves until it is asked to stop.
 * `home` is the folder of the built command, which also holds the page and the bots' worker.
 */
export async function serve(home: string): Promise<void> {
  const settings = parseSettings(process.env);
  const log = createLog(settings.logLevel, standardOutput());
  const { store, presence, place, upkeep } = await openStorage(settings, home, log, 'server');
  const thinker = createThinker(join(home, 'bot-worker.js'), log);
  const random = (bound: number): number => randomInt(bound);
  const uptime = new Uptime(SYSTEM_CLOCK);
  uptime.watch();
  const resources = { store, presence, thinker, clock: SYSTEM_CLOCK, uptime, random, fetch, log };
  try {
    const server = await startServer(settings, resources, join(home, 'web'));
    const stopping = stopSignal();
    const places = {
      local: localUrl(server.address),
      homeNetwork: homeNetworkUrl(server.address),
      public: settings.publicUrl?.href ?? null,
      metrics: server.metricsAddress && `${localUrl(server.metricsAddress)}metrics`,
      data: place,
    };
    const stopOrders = settings.redisUrl ? null : takeOrders(places, server, resources);
    if (process.stdout.isTTY) console.log(formatWelcome(places));
    // Scripts wait for this line, so it is written at every log level.
    else log.child({}, { level: 'info' }).info(places, readyLine(places));
    void upkeep?.start();

    await stopping;
    stopOrders?.();
    log.info('Stopping');
    // Nothing depends on a write at shutdown, so giving up on a slow stop loses nothing.
    setTimeout(() => process.exit(1), STOP_WITHIN_MS).unref();
    await server.stop();
  } finally {
    await Promise.all([store.close(), thinker.close()]);
  }
}
