import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { connect } from '../../apps/server/test/support/client.ts';
import { testServer } from '../../apps/server/test/support/server.ts';
import { eventually } from '../../apps/server/test/support/table.ts';

const SOCKETS = 100;
/** A table in memory takes some thousands of bytes, so this is far less than one each. */
const BYTES_A_TABLE = 200;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

test('after 10,000 tables are created and abandoned, memory is back at its baseline', async () => {
  const { url, rooms, clock } = await testServer({ env: { LIMIT_SCALE: '100' } });

  async function createAndAbandon(client, tables) {
    for (let made = 0; made < tables; made += 1) {
      await client.do('create', { secret: client.secret, name: 'Ann' });
    }
    client.received.length = 0;
    client.socket.close();
  }

  async function heapAfter(tables) {
    const clients = await Promise.all(Array.from({ length: SOCKETS }, () => connect(url)));
    await Promise.all(clients.map((client) => createAndAbandon(client, tables / SOCKETS)));
    await eventually(() => {
      clock.advance(1000);
      expect(rooms.size).toBe(0);
    });
    collectGarbage();
    return process.memoryUsage().heapUsed;
  }

  const baseline = await heapAfter(1000);
  expect((await heapAfter(10_000)) - baseline).toBeLessThan(10_000 * BYTES_A_TABLE);
});
