// Lists the tables, a page at a time.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Phase } from '@kings-corner/protocol';
import { tableNameOf } from '@kings-corner/room';
import { isDamage } from '../operator-error.ts';
import { parseSummary, type RoomSummary } from '../store/room-summary.ts';
import type { Db } from '../store/schema.ts';
import { formatMinute, type Layout, printList, withReader } from './listing.ts';
import type { Setup } from './setup.ts';

const PAGE_ROOMS = 200;

interface Listing {
  readonly code: string;
  readonly phase: Phase | 'damaged';
  readonly name?: string | null;
  readonly namedAfter?: string | null;
  readonly locked?: boolean;
  readonly slow?: boolean;
  readonly games?: number;
  readonly usedAt?: string;
  readonly owner?: string | null;
  readonly people?: readonly string[];
  readonly computers?: readonly string[];
}

/** A table that is damaged has only its code. */
type Found = RoomSummary | string;

function describe(room: Found): Listing {
  if (typeof room === 'string') return { code: room, phase: 'damaged' };
  const { members, settings } = room;
  return {
    code: room.code,
    phase: room.phase,
    ...tableNameOf(room.name),
    locked: settings.locked,
    slow: settings.slow,
    games: room.gamesStarted,
    usedAt: new Date(room.usedAt).toISOString(),
    owner: members.find(({ id }) => id === room.owner)?.name ?? null,
    people: members.map((member) => member.name),
    computers: room.seats.flatMap((seat) => (seat.kind === 'bot' ? seat.name : [])),
  };
}

/** Sorting reads every row, so with a damaged page the codes come unsorted, from their index. */
async function codesIn(db: Db): Promise<string[]> {
  const codes = db.selectFrom('rooms').select('code');
  const rows = await codes
    .orderBy('used_at', 'desc')
    .execute()
    .catch((error: unknown) => (isDamage(error) ? codes.execute() : Promise.reject(error)));
  return rows.map(({ code }) => code);
}

/** Leaves out a table that was deleted a moment ago. */
async function readPage(db: Db, codes: readonly string[]): Promise<Found[]> {
  try {
    const rows = await db
      .selectFrom('rooms')
      .leftJoin('setups', 'setups.code', 'rooms.code')
      .leftJoin('logs', 'logs.code', 'rooms.code')
      .select(['rooms.code', 'setup', 'play', 'log'])
      .where('rooms.code', 'in', codes)
      .execute();
    const stored = new Map(rows.map((row) => [row.code, row]));
    return codes.flatMap((code) => {
      const row = stored.get(code);
      return row ? (parseSummary(row) ?? code) : [];
    });
  } catch (error) {
    if (!isDamage(error)) throw error;
    if (codes.length === 1) return [...codes];
    return (await Promise.all(codes.map((code) => readPage(db, [code])))).flat();
  }
}

/** The last used first, and those that are damaged last. */
async function* tablesIn(db: Db): AsyncGenerator<Found> {
  const codes = await codesIn(db);
  const damaged: string[] = [];
  for (let start = 0; start < codes.length; start += PAGE_ROOMS) {
    for (const found of await readPage(db, codes.slice(start, start + PAGE_ROOMS))) {
      if (typeof found === 'string') damaged.push(found);
      else yield found;
    }
    // libsql frees its native memory only between turns of the event loop.
    await nextTurn();
  }
  yield* damaged;
}

/** Names are in quotes, since they hold commas. */
function formatNames(room: RoomSummary): string {
  const { name } = tableNameOf(room.name);
  const people = room.members.map(
    (member) => JSON.stringify(member.name) + (member.id === room.owner ? ' (owner)' : ''),
  );
  return `${name === null ? 'no name' : JSON.stringify(name)}: ${people.join(', ') || 'nobody'}`;
}

/** Names come last, since no terminal agrees on their width. */
function formatRow(
  code: string,
  used: string,
  games: string,
  state: string,
  names: string,
): string {
  return [code.padEnd(8), used, games.padStart(5), state.padEnd(27), names].join('  ').trimEnd();
}

const LAYOUT: Layout<Found> = {
  heading: formatRow('Code', 'Last used (UTC) ', 'Games', 'State', 'Name and people'),
  ifNone: 'There are no tables.',
  toJson: describe,
  format(room) {
    const { code, usedAt, games = '', phase, locked, slow } = describe(room);
    const state = [
      phase === 'betweenRounds' ? 'between rounds' : phase,
      slow && 'slow',
      locked && 'locked',
    ];
    const names = typeof room === 'string' ? '' : formatNames(room);
    return formatRow(
      code,
      formatMinute(usedAt),
      String(games),
      state.filter(Boolean).join(', '),
      names,
    );
  },
};

export function listTables(asJson: boolean, setup: Setup): Promise<void> {
  return withReader(setup, (db) => printList(tablesIn(db), LAYOUT, asJson));
}
