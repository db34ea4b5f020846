import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect } from 'vitest';
import { tempFolder } from '../../../apps/server/test/support/folders.ts';
import { eventually } from '../../../apps/server/test/support/table.ts';
import { freePort, shipped, startProgram } from './programs.ts';

/** The flags that the cluster's compose file gives it, which are what keeps the moves. */
function shippedFlags() {
  return /command: valkey-server (.*)/.exec(shipped('deploy/cluster-services.yml'))[1].split(' ');
}

/** A real redis-server on loopback. After `kill`, `start` brings it back on the same data. */
export async function startRedis({ dir = tempFolder() } = {}) {
  const port = await freePort();
  const args = [...shippedFlags(), '--bind', '127.0.0.1', '--port', String(port), '--dir', dir];
  let program = null;

  async function cli(...words) {
    const { stdout } = await promisify(execFile)('redis-cli', ['-p', port, ...words].map(String));
    return stdout.trim();
  }

  async function start() {
    program = await startProgram('redis-server', args, { port });
    await eventually(async () => expect(await cli('INFO', 'persistence')).toMatch(/^loading:0/m));
  }

  await start();
  return {
    url: `redis://127.0.0.1:${port}`,
    port,
    cli,
    start,
    kill: () => program.kill(),
    signal: (name) => program.signal(name),
  };
}
