import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Rooms } from '@kings-corner/room';
import { visitorAddresses } from './http/address.ts';
import { createApp } from './http/app.ts';
import { readPage } from './http/built-page.ts';
import { trackConnections } from './http/connections.ts';
import { cookieName } from './http/device-cookie.ts';
import { stripSubPath } from './http/sub-path.ts';
import { createLimits } from './limits.ts';
import { homeNetworkUrl, listen } from './network.ts';
import type { Resources } from './resources.ts';
import { Scheduler } from './scheduler.ts';
import { servicesFrom } from './services.ts';
import type { Settings } from './settings.ts';
import { type SocketServer, serveSockets } from './sockets/sockets.ts';

/** Longer than proxies keep an idle connection, so none sends a request down one that is closing. */
const KEEP_ALIVE_MS = 130_000;

export interface RunningServer {
  readonly port: number;
  readonly address: AddressInfo;
  readonly metricsAddress: AddressInfo | null;
  readonly rooms: Rooms;
  readonly io: SocketServer;
  /** Answers what is under way, then hangs up so that pages reconnect. The caller closes the resources. */
  stop(): Promise<void>;
}

/** Serves the page and the sockets on one port. */
export async function startServer(
  settings: Settings,
  resources: Resources,
  webDir: string,
): Promise<RunningServer> {
  const { host, publicUrl, password, trustsProxy, metricsPort, isPushOn } = settings;
  const { store, thinker, log } = resources;
  const limits = createLimits(settings.limitScale);
  const services = servicesFrom(resources, isPushOn);
  const rooms = new Rooms(services, limits.openRooms);
  const addressOf = visitorAddresses(trustsProxy, log);
  const [page, cookie] = [readPage(webDir), await cookieName(store)];
  const sources = {
    openRooms: () => rooms.size,
    sockets: (): number => io.engine.clientsCount,
    hardTurns: thinker.hardTurns,
  };
  const metrics =
    metricsPort === null
      ? null
      : (await import('./metrics.ts')).createMetrics(sources, metricsPort);

  const http = createServer(
    { keepAliveTimeout: KEEP_ALIVE_MS },
    createApp({
      webDir,
      page,
      cookie,
      publicUrl,
      homeNetworkUrl: () => homeNetworkUrl(address),
      needsPassword: password !== null,
      store,
      isPushOn,
      limits,
      addressOf,
      trustsProxy,
      log,
    }),
  );
  const io = serveSockets(http, {
    rooms,
    store,
    cookie,
    build: page.build,
    limits,
    password,
    publicUrl,
    addressOf,
    onAnswer: metrics?.countAnswer,
    log,
  });
  const hangUp = trackConnections(http);
  if (publicUrl) stripSubPath(http, publicUrl.pathname);

  async function stop(): Promise<void> {
    scheduler.stop();
    metrics?.close();
    await rooms.close();
    await hangUp(io.close());
  }

  const address = await listen(http, { host, port: settings.port }, 'PORT');
  const scheduler = new Scheduler(rooms, resources);
  try {
    const metricsAddress = metrics && (await metrics.serve(host));
    return { port: address.port, address, metricsAddress, rooms, io, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
