// Times the routes, calls and commands, on a new server and on one long in use.
import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { DEVICE_HEADER, PAGE_HEADER } from '@kings-corner/protocol';
import type { PersonCall } from '@kings-corner/protocol/person';
import { range, seededRandom } from '@kings-corner/rules';
import { Device, openTable } from '../load/kings-corner.ts';
import { slowRoom } from '../load/slow-rooms.ts';
import { repeatGame, storeRooms } from '../load/stored.ts';
import { progress } from '../report.ts';
import { startKingsCorner } from '../servers/kings-corner.ts';
import { scratchFolder } from '../servers/scratch.ts';
import { median } from '../statistics.ts';
import { type Scenario, shutDown } from './scenario.ts';

const LARGE = { tables: 100_000, games: 20_000 };
const REPEATS = 9;
const TOKEN = randomUUID();

/** A store in which the device with `TOKEN` has played at the table `code`. */
interface Subject {
  readonly build: string;
  readonly DATA_DIR: string;
  readonly code: string;
}

type Jobs = Record<string, () => Promise<unknown>>;

async function request(port: number, path: string, body?: object): Promise<string> {
  const base = `http://127.0.0.1:${port}/`;
  const response = await fetch(base + path, {
    headers: { [PAGE_HEADER]: base, [DEVICE_HEADER]: TOKEN, 'Content-Type': 'application/json' },
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  });
  if (!response.ok) throw new Error(`/${path} was answered with ${await response.text()}`);
  return response.text();
}

function call(port: number, name: PersonCall, body = {}): Promise<string> {
  return request(port, `api/person/${name}`, body);
}

async function run({ build, DATA_DIR }: Subject, ...words: string[]): Promise<string> {
  const command = [join(build, 'kings-corner.js'), ...words];
  const options = { cwd: build, env: { DATA_DIR }, maxBuffer: Number.POSITIVE_INFINITY };
  return (await promisify(execFile)(process.execPath, command, options)).stdout;
}

async function afterOneGame(build: string): Promise<Subject> {
  const DATA_DIR = scratchFolder();
  const server = await startKingsCorner(build, { DATA_DIR });
  const table = await openTable([server.port]);
  const { code } = table.host.state.room;
  await call(server.port, 'handIn', { seats: [{ code, secret: table.host.secret, isOwn: true }] });
  while (!table.host.state.room.game?.winners) await table.move();
  await shutDown([table], server);
  return { build, DATA_DIR, code };
}

function reads(port: number, code: string): Jobs {
  const get = (path: string) => () => request(port, path);
  const post = (name: PersonCall, body?: object) => () => call(port, name, body);
  return {
    'The home page': get(''),
    'An invite': get(`t/${code}`),
    '/healthz': get('healthz'),
    async 'Connect and open a table'() {
      const visitor = new Device(port);
      await visitor.open(code);
      visitor.close();
    },
    '…/history': get(`api/tables/${code}/history`),
    '…/standings': get(`api/tables/${code}/standings`),
    '…/seasons/1': get(`api/tables/${code}/seasons/1`),
    '…/former': get(`api/tables/${code}/former`),
    '…/games/1': get(`api/tables/${code}/games/1`),
    '…/games/1/rounds/1': get(`api/tables/${code}/games/1/rounds/1`),
    'person/get': post('get'),
    'person/save': post('save', { name: 'Ann' }),
    'person/tables': post('tables'),
    'person/seats': post('seats', { code }),
    'person/record': post('record'),
    'person/games': post('games'),
    'person/offerCode': post('offerCode'),
  };
}

async function time(jobs: Jobs, repeats: number): Promise<[string, number][]> {
  const medians: [string, number][] = [];
  for (const [name, job] of Object.entries(jobs)) {
    const times: number[] = [];
    for (const _ of range(repeats)) {
      const startedAt = performance.now();
      await job();
      times.push(performance.now() - startedAt);
    }
    medians.push([name, median(times)]);
  }
  return medians;
}

async function timeAll(subject: Subject): Promise<Map<string, number>> {
  const { build, DATA_DIR, code } = subject;
  const server = await startKingsCorner(build, { DATA_DIR });
  const [backup, record] = [join(scratchFolder(), 'all.db'), join(scratchFolder(), 'game.json')];
  writeFileSync(record, await request(server.port, `api/tables/${code}/games/1`));
  const quick = await time(reads(server.port, code), REPEATS);
  const once: Jobs = {
    'person/export': () => call(server.port, 'export'),
    replay: () => run(subject, 'replay', record),
    tables: () => run(subject, 'tables'),
    people: () => run(subject, 'people'),
    'tables owner-link': () => run(subject, 'tables', 'owner-link', code),
    backup: () => run(subject, 'backup', backup),
    restore: () => run({ ...subject, DATA_DIR: scratchFolder() }, 'restore', backup),
    'person/forget': () => call(server.port, 'forget'),
    'tables delete': () => run(subject, 'tables', 'delete', code),
  };
  const slow = await time(once, 1);
  await server.kill();
  return new Map([['Start-up', server.startUpMs], ...quick, ...slow]);
}

export const wide: Scenario = async ({ build, sized }) => {
  const [tables, games] = [sized(LARGE.tables), sized(LARGE.games)];
  progress('Timing a new server');
  const fresh = await timeAll(await afterOneGame(build));
  progress(`Storing ${tables} tables and ${games} games`);
  const used = await afterOneGame(build);
  await repeatGame(used.DATA_DIR, used.code, games);
  const random = seededRandom(1);
  await storeRooms(used.DATA_DIR, tables, () => slowRoom(7, Date.now(), random));
  progress('Timing a server long in use');
  const large = await timeAll(used);
  return {
    title: `A new server, and one with ${tables} tables and ${games} games at one of them`,
    rows: [...fresh].map(([What, ms]) => ({
      What,
      'New ms': ms,
      'Large ms': large.get(What) ?? '',
    })),
    targets: [],
  };
};
