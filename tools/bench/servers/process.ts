import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname, resolve } from 'node:path';

const PROBE = new URL('probe.js', import.meta.url).href;
const ADDRESS = /http:\/\/(?:localhost|127\.0\.0\.1):(\d+)/;

interface Work {
  /** User and system time, of all threads. */
  readonly cpuMicros: number;
  /** Written to the sockets that are open now. */
  readonly bytes: number;
}

interface Memory {
  readonly resident: number;
  /** The heap and its buffers, after a full collection. */
  readonly live: number;
}

export interface ServerProcess {
  readonly port: number;
  readonly startUpMs: number;
  work(): Promise<Work>;
  memory(): Promise<Memory>;
  /** With SIGKILL, so that nothing is saved on the way out. */
  kill(): Promise<void>;
}

/** Resolves with the first match in what a process prints. */
export function printed(child: ChildProcess, pattern: RegExp): Promise<RegExpExecArray> {
  return new Promise((resolve, reject) => {
    let output = '';
    const read = (chunk: Buffer): void => {
      output += chunk;
      const found = pattern.exec(output);
      if (!found) return;
      child.stdout?.off('data', read);
      resolve(found);
    };
    child.stdout?.on('data', read);
    child.on('error', reject);
    child.on('close', () => reject(new Error(`${child.spawnargs.join(' ')} ended. ${output}`)));
  });
}

export async function printedPort(child: ChildProcess): Promise<number> {
  return Number((await printed(child, ADDRESS))[1]);
}

export async function kill(child: ChildProcess): Promise<void> {
  if (child.kill('SIGKILL')) await once(child, 'exit');
}

/** Starts a server on a free port of loopback. It ends by itself if the benchmark does. */
export async function startServer(
  file: string,
  env: Record<string, string> = {},
): Promise<ServerProcess> {
  const startedAt = performance.now();
  const child = spawn(process.execPath, ['--expose-gc', '--import', PROBE, resolve(file)], {
    cwd: dirname(file),
    env: { NODE_ENV: 'production', HOST: '127.0.0.1', PORT: '0', ...env },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const port = await printedPort(child);

  async function read<Reading>(name: string): Promise<Reading> {
    child.send(name);
    const [reading] = await once(child, 'message');
    return reading;
  }

  return {
    port,
    startUpMs: performance.now() - startedAt,
    work: () => read('work'),
    memory: () => read('memory'),
    kill: () => kill(child),
  };
}
