import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { delimiter } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { eventually } from '../../../apps/server/test/support/table.ts';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** Below the range that the system hands out, so nothing takes one while its program restarts. */
let nextPort = 20_000 + Number(process.env.VITEST_POOL_ID) * 200;

/** A file of the repository, with each of these texts replaced. Each must occur in it. */
export function shipped(path, replacements = {}) {
  return Object.entries(replacements).reduce(
    (text, [from, to]) => {
      if (!text.includes(from)) throw new Error(`${path} no longer has ${from}`);
      return text.replaceAll(from, to);
    },
    readFileSync(`${ROOT}/${path}`, 'utf8'),
  );
}

export async function freePort() {
  const port = nextPort++;
  const probe = createServer().listen(port, '127.0.0.1');
  try {
    await once(probe, 'listening');
  } catch {
    return freePort();
  }
  await once(probe.close(), 'close');
  return port;
}

async function knock(port) {
  const socket = connect(port, '127.0.0.1');
  await once(socket, 'connect');
  socket.destroy();
}

/** Starts a server program, resolves when its port is open, and kills it when the test ends. */
export async function startProgram(command, args, { port, env = {} }) {
  // Debian keeps nginx outside an ordinary user's PATH.
  const PATH = [process.env.PATH, '/usr/sbin'].join(delimiter);
  const child = spawn(command, args, { env: { PATH, ...env } });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  await once(child, 'spawn').catch(() => {
    throw new Error(`These tests need ${command} on the PATH`);
  });
  const closed = once(child, 'close');
  const kill = async () => {
    child.kill('SIGKILL');
    await closed;
  };
  onTestFinished(kill);
  await Promise.race([
    eventually(() => knock(port)),
    closed.then(() => Promise.reject(new Error(`${command} ended: ${output}`))),
  ]);
  return { kill, signal: (name) => child.kill(name) };
}
