import type { Server } from 'node:http';
import type { Socket } from 'node:net';

/** Time for the last answers to leave. A sleeping phone would hold a websocket for 30 seconds. */
const GRACE_MS = 500;

/** Gives the function that waits for the server to close, and cuts the connections that linger. */
export function trackConnections(http: Server): (closing: Promise<void>) => Promise<void> {
  // Node's own closeAllConnections leaves out websockets.
  const open = new Set<Socket>();
  http.on('connection', (socket) => open.add(socket.once('close', () => open.delete(socket))));
  return async (closing) => {
    const cut = setTimeout(() => {
      for (const socket of open) socket.destroy();
    }, GRACE_MS);
    await closing;
    clearTimeout(cut);
  };
}
