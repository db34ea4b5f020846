import { onTestFinished } from 'vitest';
import { tempFolder } from './folders.ts';
import { localServer } from './local-server.ts';

/** A local server that stops when the test ends. */
export async function testServer({ dataDir = tempFolder(), ...options } = {}) {
  const server = await localServer({ dataDir, ...options });
  onTestFinished(server.stop);
  return server;
}
