// Installs and builds the workspace with nothing but Node and npm, skipping what is up to date.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const INSTALL_INPUTS = ['pnpm-lock.yaml', 'pnpm-workspace.yaml'];
const MESSAGE_INPUTS = [
  ...INSTALL_INPUTS,
  'packages/messages/locales',
  'packages/messages/compiler',
];
const BUILD_INPUTS = [
  ...INSTALL_INPUTS,
  'package.json',
  'tsconfig.base.json',
  'apps',
  'packages',
  'tools/build',
];
const NOT_INPUTS = new Set(['node_modules', 'test', 'compiled']);

/** npm hands its flags to scripts, and these would change the install that is started here. */
const OUTER_FLAGS = /^npm_config_(global|location|dry_run|json|omit|production|only)$/i;

/**
 * On Windows npm and npx are batch files. Only a shell can start those, and it would take the
 * arguments apart, so Node is given their scripts instead.
 */
function withoutShell(command) {
  if (command === process.execPath) return [command];
  const folders = [
    dirname(process.env.npm_execpath ?? process.execPath),
    join(dirname(process.execPath), 'node_modules/npm/bin'),
  ];
  const script = folders.map((folder) => join(folder, `${command}-cli.js`)).find(existsSync);
  return script ? [process.execPath, script] : [command];
}

/** Runs npm, npx or Node to its end, and ends this process if it fails. */
export function run(command, args, cwd = root, options = {}) {
  const [program, ...script] = withoutShell(command);
  const { status, error } = spawnSync(program, [...script, ...args], {
    cwd,
    stdio: 'inherit',
    ...options,
  });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** Standard output is left to the command that was asked for, such as `npm pack --json`. */
function runStep(command, args) {
  const kept = Object.entries(process.env).filter(([name]) => !OUTER_FLAGS.test(name));
  run(command, args, root, { stdio: ['ignore', 2, 2], env: Object.fromEntries(kept) });
}

function filesIn(path) {
  const entries = readdirSync(join(root, path), { withFileTypes: true });
  return entries.flatMap((entry) => {
    if (NOT_INPUTS.has(entry.name)) return [];
    return entry.isDirectory() ? filesIn(`${path}/${entry.name}`) : [`${path}/${entry.name}`];
  });
}

function fingerprintOf(inputs) {
  const isFolder = (path) => statSync(join(root, path)).isDirectory();
  const hash = createHash('sha256');
  for (const file of inputs.flatMap((path) => (isFolder(path) ? filesIn(path) : path)).sort()) {
    hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest('hex');
}

function whenChanged(inputs, stampFile, work) {
  const fingerprint = fingerprintOf(inputs);
  const stamp = join(root, stampFile);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return;
  // Work that is cut short must not pass for the finished work before it.
  rmSync(stamp, { force: true });
  work();
  writeFileSync(stamp, fingerprint);
}

/** npm only warns of the wrong Node, which would then fail deep inside a tool. */
function requireNode(range) {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  console.error(
    `Kings Corner needs Node ${range}, and this is ${process.version}. Install Node 24.`,
  );
  process.exit(1);
}

/** Installs the libraries and compiles the messages, which all else imports. */
export function install() {
  const { engines, packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  requireNode(engines.node);
  whenChanged(INSTALL_INPUTS, 'node_modules/.installed', () => {
    console.error('Installing what Kings Corner needs. The first time takes about a minute.');
    const flags = ['--frozen-lockfile', '--prod=false', '--config.confirm-modules-purge=false'];
    runStep('npx', ['--yes', packageManager, 'install', '--reporter=append-only', ...flags]);
  });
  whenChanged(MESSAGE_INPUTS, 'packages/messages/compiled/.compiled', () =>
    runStep(process.execPath, ['packages/messages/compiler/main.js']),
  );
}

export function build() {
  install();
  whenChanged(BUILD_INPUTS, 'dist/.built', () => {
    console.error('Building Kings Corner.');
    runStep(process.execPath, ['tools/build/build.js']);
  });
}
