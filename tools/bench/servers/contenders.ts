import { spawnSync } from 'node:child_process';
import { join, parse } from 'node:path';
import { buildSync } from 'esbuild';
import { openFloorTable } from '../load/floor.ts';
import { openTable } from '../load/kings-corner.ts';
import type { OpenTable } from '../load/table.ts';
import { progress } from '../report.ts';
import { startKingsCorner } from './kings-corner.ts';
import { type ServerProcess, startServer } from './process.ts';
import { ROOT } from './scratch.ts';

const TOOLS = join(ROOT, 'tools');
const RIVALS = join(TOOLS, 'bench/rivals');
const COLYSEUS_NEEDS_NODE = 22;

export interface Contender {
  readonly name: string;
  start(): Promise<ServerProcess>;
  readonly openTable: OpenTable;
}

/** Compiles a server with the rules inside it, as ours is, beside the libraries it needs. */
function compile(source: string, home: string): () => Promise<ServerProcess> {
  const outfile = join(home, 'node_modules/.cache', `bench-${parse(source).name}.cjs`);
  buildSync({
    entryPoints: [source],
    outfile,
    bundle: true,
    platform: 'node',
    // boardgame.io has no entry points for ES modules.
    format: 'cjs',
    external: ['socket.io', 'boardgame.io', 'immer', '@colyseus/*'],
  });
  return () => startServer(outfile);
}

function installRivals(): void {
  const npm = (command: string): boolean =>
    spawnSync(`npm ${command}`, { cwd: RIVALS, shell: true, stdio: 'ignore' }).status === 0;
  if (npm('ls')) return;
  progress('Installing boardgame.io and Colyseus');
  if (!npm('install --no-package-lock --ignore-scripts')) {
    throw new Error(`Could not install the rivals. Run npm install in ${RIVALS} to see why.`);
  }
}

async function rival(name: string, folder: string): Promise<Contender> {
  // By a computed path, since the type checker must not need the rivals to be installed.
  const client: { openTable: OpenTable } = await import(`../rivals/${folder}-client.ts`);
  const start = compile(join(RIVALS, `${folder}-server.ts`), RIVALS);
  return { name, start, openTable: client.openTable };
}

export function kingsCorner(build: string, name = 'Kings Corner'): Contender {
  return { name, start: () => startKingsCorner(build), openTable };
}

export function floor(): Contender {
  const start = compile(join(TOOLS, 'bench/servers/floor.ts'), TOOLS);
  return { name: 'Bare Socket.IO', start, openTable: openFloorTable };
}

export function boardgameIo(): Promise<Contender> {
  installRivals();
  return rival('boardgame.io', 'boardgame');
}

/** Null where it cannot run. */
export async function colyseus(): Promise<Contender | null> {
  if (Number.parseInt(process.versions.node, 10) < COLYSEUS_NEEDS_NODE) return null;
  installRivals();
  return rival('Colyseus', 'colyseus');
}
