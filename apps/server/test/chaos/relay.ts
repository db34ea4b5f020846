import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';

/**
 * One device's way to a server on loopback. Its address stays the same when the server's changes,
 * and it can be cut as a network is, with no goodbye.
 */
export async function startRelay(serverPort) {
  const sockets = new Set();
  const keep = (socket) => {
    sockets.add(socket);
    return socket.on('error', () => {}).on('close', () => sockets.delete(socket));
  };
  const cut = () => {
    for (const socket of sockets) socket.destroy();
  };
  const relay = createServer({ noDelay: true }, async (device) => {
    keep(device);
    const server = keep(connect({ host: '127.0.0.1', port: await serverPort(), noDelay: true }));
    pipeline(device, server, device, () => server.destroy());
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  return {
    url: new URL(`http://127.0.0.1:${relay.address().port}/`),
    cut,
    close() {
      relay.close();
      cut();
    },
  };
}
