import { spawn, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from './listen.ts';
import { kill, printed } from './process.ts';
import { atExit, ROOT, scratchFolder } from './scratch.ts';

export function hasCaddy(): boolean {
  return spawnSync('caddy', ['version']).status === 0;
}

/** The cluster's own Caddyfile, on plain http and loopback, in front of these ports. */
export async function startCaddy(
  ports: readonly number[],
): Promise<{ port: number; kill(): Promise<void> }> {
  const [port, folder] = [await freePort(), scratchFolder()];
  const shipped = readFileSync(join(ROOT, 'deploy/cluster.Caddyfile'), 'utf8');
  const upstreams = ports.map((upstream) => `127.0.0.1:${upstream}`).join(' ');
  const file = join(folder, 'Caddyfile');
  const confinement = '{\nadmin off\ndefault_bind 127.0.0.1\nlog {\noutput stdout\n}\n}\n';
  writeFileSync(file, confinement + shipped.replace(/server-1:.*/, upstreams));
  const env = { PATH: process.env.PATH, HOME: folder, DOMAIN: `:${port}` };
  const child = spawn('caddy', ['run', '--config', file], { env });
  atExit(() => child.kill('SIGKILL'));
  await printed(child, /serving initial configuration/);
  return { port, kill: () => kill(child) };
}
