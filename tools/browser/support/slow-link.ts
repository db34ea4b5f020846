import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/**
 * A TCP relay on loopback with a round-trip time and a download speed that all connections share.
 * Unlike a browser's own throttling, it also slows connecting and websockets.
 */
export async function slowLink(port, { roundTripMs, bitsPerSecond = Number.POSITIVE_INFINITY }) {
  const PACKET = 1460;
  let busyUntil = 0;

  function relay(from, to, arrivalOf) {
    let delivered = Promise.resolve();
    const deliver = (at, action) => {
      delivered = delivered.then(async () => {
        const wait = at - performance.now();
        if (wait > 1) await new Promise((resolve) => setTimeout(resolve, wait));
        action();
      });
    };
    from.on('data', (data) => {
      for (let start = 0; start < data.length; start += PACKET) {
        const packet = data.subarray(start, start + PACKET);
        deliver(arrivalOf(packet.length), () => to.write(packet));
      }
    });
    from.on('close', () => deliver(0, () => to.end())).on('error', () => to.destroy());
  }

  const link = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: '127.0.0.1', noDelay: true });
    const connectedAt = performance.now() + roundTripMs;
    relay(near, far, () => Math.max(performance.now(), connectedAt) + roundTripMs / 2);
    relay(far, near, (bytes) => {
      busyUntil = Math.max(busyUntil, performance.now()) + (bytes * 8000) / bitsPerSecond;
      return busyUntil + roundTripMs / 2;
    });
  });
  await once(link.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${link.address().port}`;
}
