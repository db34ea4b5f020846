// What Compose itself makes of the shipped files. That takes no Docker engine.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { tempFolder } from '../../../apps/server/test/support/folders.ts';
import { ROOT } from './programs.ts';

const hasPlugin = spawnSync('docker', ['compose', 'version']).status === 0;
const [COMPOSE, ...PREFIX] = hasPlugin ? ['docker', 'compose'] : ['docker-compose'];

export const overlay = (name) => ['-f', 'docker-compose.yml', '-f', `deploy/compose.${name}.yml`];
export const HTTPS = overlay('https');
export const CLUSTER = ['-f', 'deploy/compose.cluster.yml'];

export function configOf(flags, { files = {}, env = {} } = {}) {
  const cwd = tempFolder();
  for (const path of ['docker-compose.yml', 'Dockerfile', 'deploy']) {
    cpSync(join(ROOT, path), join(cwd, path), { recursive: true });
  }
  for (const [path, text] of Object.entries(files)) writeFileSync(join(cwd, path), text);
  const { PATH, HOME } = process.env;
  const args = [...PREFIX, ...flags, 'config', '--format', 'json'];
  const options = { cwd, env: { PATH, HOME, ...env }, stdio: 'pipe' };
  const { services, networks } = JSON.parse(execFileSync(COMPOSE, args, options));
  for (const { build, volumes = [] } of Object.values(services)) {
    if (build) expect(existsSync(join(build.context, 'Dockerfile'))).toBe(true);
    for (const { type, source } of volumes)
      if (type === 'bind') expect(existsSync(source)).toBe(true);
  }
  return { servers: Object.values(services).filter(({ build }) => build), networks, ...services };
}
