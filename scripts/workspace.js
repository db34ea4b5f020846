// Installs and builds the workspace with nothing but Node and npm, skipping what is up to date.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const INSTALL_INPUTS = ['pnpm-lock.yaml', 'pnpm-workspace.yaml'];
const BUILD_INPUTS = [...INSTALL_INPUTS, 'package.json', 'apps', 'packages', 'tools/build'];
const NOT_INPUTS = new Set(['node_modules', 'test']);

/** Runs a command to its end, and ends this process if it fails. */
export function run(command, args, cwd = root) {
  const { status, error } = spawnSync(command, args, {
    cwd,
    stdio: 'inherit',
    // On Windows npm and npx are batch files, which only a shell can start.
    shell: process.platform === 'win32' && command !== process.execPath,
  });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

function filesIn(folder, wanted) {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !NOT_INPUTS.has(name))
    .flatMap((entry) => {
      const path = folder === '' ? entry.name : `${folder}/${entry.name}`;
      if (!wanted.some((input) => path.startsWith(input) || input.startsWith(`${path}/`)))
        return [];
      return entry.isDirectory() ? filesIn(path, wanted) : [path];
    });
}

function whenChanged(inputs, stampFile, work) {
  const hash = createHash('sha256');
  for (const file of filesIn('', inputs).sort()) {
    hash.update(file).update(readFileSync(join(root, file)));
  }
  const fingerprint = hash.digest('hex');
  const stamp = join(root, stampFile);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return;
  work();
  writeFileSync(stamp, fingerprint);
}

export function install() {
  whenChanged(INSTALL_INPUTS, 'node_modules/.installed', () => {
    console.error('Installing what Kings Corner needs. The first time takes about a minute.');
    const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
    const flags = ['--frozen-lockfile', '--prod=false', '--config.confirm-modules-purge=false'];
    run('npx', ['--yes', packageManager, 'install', '--reporter=append-only', ...flags]);
  });
}

export function build() {
  whenChanged(BUILD_INPUTS, 'dist/.built', () => {
    install();
    console.error('Building Kings Corner.');
    run(process.execPath, ['tools/build/build.js']);
  });
}
