// A real PostgreSQL on loopback, for the benchmark and the cluster suite.
import { type ChildProcess, execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

const DEBIAN_HOME = '/usr/lib/postgresql';
const NOBODY = 65_534;

/** Debian keeps the server's programs off the PATH. */
const PATH = [
  ...(existsSync(DEBIAN_HOME) ? readdirSync(DEBIAN_HOME) : [])
    .sort((one, other) => Number(other) - Number(one))
    .map((version) => join(DEBIAN_HOME, version, 'bin')),
  process.env.PATH,
].join(delimiter);

/** PostgreSQL will not run as root. */
const USER = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : null;
const OPTIONS = { ...USER, cwd: '/', env: { PATH, LC_ALL: 'C', PGCLIENTENCODING: 'UTF8' } };

async function run(program: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, OPTIONS)).stdout.trim();
}

export function hasPostgres(): boolean {
  return spawnSync('postgres', ['--version'], OPTIONS).status === 0;
}

/** Lets the server's user have a file or folder. */
export function giveToPostgres(path: string): void {
  if (USER) chownSync(path, USER.uid, USER.gid);
}

export class Postgres {
  readonly url: string;
  private child: ChildProcess | null = null;

  constructor(
    readonly folder: string,
    readonly port: number,
    private readonly settings: Record<string, string> = {},
  ) {
    this.url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  }

  /** Fills the empty folder. */
  async create(): Promise<void> {
    if (!hasPostgres()) throw new Error('This needs the programs of a PostgreSQL server');
    giveToPostgres(this.folder);
    const flags = ['--username=postgres', '--auth=trust', '--encoding=UTF8', '--no-sync'];
    await run('initdb', ...flags, this.folder);
  }

  /** Resolves when it takes connections. */
  async start(): Promise<void> {
    const flags = Object.entries({
      port: this.port,
      listen_addresses: '127.0.0.1',
      unix_socket_directories: '',
      // The default kind outlives a server that is killed.
      dynamic_shared_memory_type: 'mmap',
      ...this.settings,
    }).map(([name, value]) => `--${name}=${value}`);
    const child = spawn('postgres', ['-D', this.folder, ...flags], OPTIONS);
    this.child = child;
    await new Promise<void>((resolve, reject) => {
      let output = '';
      const read = (chunk: Buffer): void => {
        output += chunk;
        if (!output.includes('ready to accept')) return;
        child.stderr.off('data', read);
        resolve();
      };
      child.stderr.on('data', read);
      child.on('error', reject);
      child.on('close', () => reject(new Error(`PostgreSQL ended: ${output}`)));
    });
  }

  /** Gives a line for each row, with `|` between the values. */
  sql(text: string, url = this.url): Promise<string> {
    return run('psql', '--no-psqlrc', '--quiet', '--no-align', '--tuples-only', '-c', text, url);
  }

  /** The server's first process, and then the one for each connection and chore. */
  pids(): number[] {
    const { pid, exitCode, signalCode } = this.child ?? {};
    if (!pid || exitCode !== null || signalCode !== null) return [];
    const { stdout } = spawnSync('pgrep', ['-P', String(pid)], { encoding: 'utf8' });
    return [pid, ...(stdout.match(/\d+/g) ?? []).map(Number)];
  }

  /** Reaches all of its processes. */
  signal(name: 'SIGSTOP' | 'SIGCONT' | 'SIGKILL'): void {
    // Stopped, the first one can start no other meanwhile.
    this.child?.kill('SIGSTOP');
    for (const pid of this.pids().reverse()) {
      try {
        process.kill(pid, name);
      } catch {
        // It has just ended by itself.
      }
    }
  }

  /** With SIGKILL, so that nothing is saved on the way out. */
  async kill(): Promise<void> {
    if (!this.child || this.pids().length === 0) return;
    this.signal('SIGKILL');
    await once(this.child, 'close');
  }

  /** The quickest end that gives the system its shared memory back. */
  async stop(): Promise<void> {
    this.signal('SIGCONT');
    if (this.child?.kill('SIGQUIT')) await once(this.child, 'close');
  }
}
