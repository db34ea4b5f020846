import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import proxyAddress from 'proxy-addr';
import { createApp } from './http/app.ts';
import { createLimits } from './limits.ts';
import { Rooms } from './live/rooms.ts';
import type { Services } from './live/services.ts';
import { homeNetworkUrl } from './network.ts';
import type { Settings } from './settings.ts';
import { type SocketServer, serveSockets } from './sockets/sockets.ts';

export interface RunningServer {
  readonly port: number;
  readonly rooms: Rooms;
  readonly io: SocketServer;
  /** Answers what is under way, then hangs up. The caller closes the services. */
  stop(): Promise<void>;
}

/** Serves the page and the sockets on one port. */
export async function startServer(
  settings: Settings,
  services: Services,
  webDir: string,
): Promise<RunningServer> {
  const { publicUrl, password, trustsProxy } = settings;
  const { store, log } = services;
  const limits = createLimits(settings.limitScale);
  const rooms = new Rooms(services, limits.openRooms);
  const addressOf = (request: IncomingMessage): string => proxyAddress(request, trustsProxy);

  const http = createServer(
    createApp({
      webDir,
      publicUrl,
      homeNetworkUrl: () => homeNetworkUrl(port()),
      needsPassword: password !== null,
      store,
      wrongGuesses: limits.wrongGuesses,
      addressOf,
      trustsProxy,
      log,
    }),
  );
  const io = serveSockets(http, { rooms, limits, password, publicUrl, addressOf, log });

  function port(): number {
    const address = http.address();
    return typeof address === 'object' && address ? address.port : settings.port;
  }

  await once(http.listen({ port: settings.port, host: settings.host, backlog: 4096 }), 'listening');
  return {
    port: port(),
    rooms,
    io,
    async stop() {
      await rooms.close();
      const closed = io.close();
      http.closeAllConnections();
      await closed;
    },
  };
}
