// PostgreSQL inside Node, on a loopback port, so that the real driver reaches it. PGlite has one
// session, which connections take in turns: a transaction never overlaps with another's query, and
// one engine does not hear another's notifications. The cluster suite has a real server for those.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { PGlite } from '@electric-sql/pglite';

function message(type, body = '') {
  const bytes = Buffer.from(`${type}size${body}`, 'latin1');
  bytes.writeInt32BE(bytes.length - 1, 1);
  return bytes;
}

const AUTHENTICATED = message('R', '\0\0\0\0');
const IDLE = message('Z', 'I');

/** All that a client sends before it waits for an answer, which ends with a Query or a Sync. */
async function* requestsOn(socket) {
  let bytes = Buffer.alloc(0);
  let request = [];
  let isFirst = true;
  for await (const chunk of socket) {
    bytes = Buffer.concat([bytes, chunk]);
    while (bytes.length > 4) {
      // The start-up message has no type.
      const size = isFirst ? bytes.readInt32BE(0) : bytes.readInt32BE(1) + 1;
      if (bytes.length < size) break;
      const type = String.fromCharCode(bytes[0]);
      if (isFirst) socket.write(Buffer.concat([AUTHENTICATED, IDLE]));
      else request.push(bytes.subarray(0, size));
      bytes = bytes.subarray(size);
      isFirst = false;
      if (type === 'X') return;
      if (type !== 'Q' && type !== 'S') continue;
      yield Buffer.concat(request);
      request = [];
    }
  }
}

/** An empty database. It takes seconds to start, so share it, and `empty` it between tests. */
export async function testPostgres() {
  const pglite = await PGlite.create();
  const sockets = new Map();
  let lastTurn = Promise.resolve();

  /** Resolves with the function that ends the turn. */
  function takeTurn() {
    return new Promise((resolve) => {
      lastTurn = lastTurn.then(() => new Promise(resolve));
    });
  }

  async function serve(socket) {
    let endTurn = null;
    try {
      for await (const request of requestsOn(socket)) {
        endTurn ??= await takeTurn();
        const answer = Buffer.from(await pglite.execProtocolRaw(request));
        socket.write(answer);
        if (!answer.subarray(-IDLE.length).equals(IDLE)) continue;
        endTurn();
        endTurn = null;
      }
    } catch (error) {
      if (!/^(ECONNRESET|EPIPE|ERR_STREAM_PREMATURE_CLOSE)$/.test(error.code)) throw error;
    } finally {
      if (endTurn) await pglite.execProtocolRaw(message('Q', 'rollback\0')).finally(endTurn);
      sockets.delete(socket);
    }
  }

  async function disconnectAll() {
    for (const socket of sockets.keys()) socket.destroy();
    await Promise.all(sockets.values());
  }

  const server = createServer({ noDelay: true }, (socket) => sockets.set(socket, serve(socket)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `postgres://postgres@127.0.0.1:${server.address().port}/postgres`,
    /** Close its engines first. */
    async empty() {
      await disconnectAll();
      await pglite.exec('drop schema public cascade; create schema public; deallocate all');
    },
    async stop() {
      server.close();
      await disconnectAll();
      await pglite.close();
    },
  };
}
