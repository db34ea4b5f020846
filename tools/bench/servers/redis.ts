import { execFile, spawn, spawnSync } from 'node:child_process';
import { promisify } from 'node:util';
import { sum } from '@kings-corner/rules';
import { freePort } from './listen.ts';
import { kill, printed } from './process.ts';
import { atExit, scratchFolder } from './scratch.ts';

const CPU_SECONDS = /^used_cpu_(?:sys|user)(?:_children)?:([\d.]+)/gm;

export interface RedisProcess {
  readonly url: string;
  cpuMicros(): Promise<number>;
  kill(): Promise<void>;
}

export function hasRedis(): boolean {
  return ['redis-server', 'redis-cli'].every((name) => spawnSync(name, ['--version']).status === 0);
}

/** As durable as the cluster's: each write is synced to the disk before it is answered. */
export async function startRedis(): Promise<RedisProcess> {
  const port = String(await freePort());
  const place = ['--bind', '127.0.0.1', '--port', port, '--dir', scratchFolder()];
  const durability = ['--appendonly', 'yes', '--appendfsync', 'always', '--save', ''];
  const child = spawn('redis-server', [...place, ...durability]);
  atExit(() => child.kill('SIGKILL'));
  await printed(child, /Ready to accept connections/);
  return {
    url: `redis://127.0.0.1:${port}`,
    async cpuMicros() {
      const { stdout } = await promisify(execFile)('redis-cli', ['-p', port, 'info', 'cpu']);
      const seconds = sum([...stdout.matchAll(CPU_SECONDS)].map(([, value]) => Number(value)));
      return seconds * 1e6;
    },
    kill: () => kill(child),
  };
}
