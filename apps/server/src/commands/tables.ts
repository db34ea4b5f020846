// Lists the tables. It only reads, so it is safe beside any server.

import type { Phase } from '@kings-corner/protocol';
import { namesOf, participantIn, phaseOf, type Room } from '@kings-corner/room';
import { createLog } from '../log.ts';
import { messageOf, OperatorError } from '../operator-error.ts';
import { nameAfter } from '../services.ts';
import { parseSettings } from '../settings.ts';
import { parseDocument } from '../store/document.ts';
import { openReader } from '../store/storage.ts';
import type { StoreReader } from '../store/store.ts';
import { escapeControls, print } from './terminal.ts';

interface Listing {
  readonly code: string;
  readonly phase: Phase | 'damaged';
  readonly name?: string;
  readonly locked?: boolean;
  readonly slow?: boolean;
  readonly games?: number;
  readonly usedAt?: string;
  readonly owner?: string | null;
  readonly people?: readonly string[];
  readonly computers?: readonly string[];
}

function describe(room: Room): Listing {
  const { name, members, settings } = room;
  const bots = room.seats.filter(({ kind }) => kind === 'bot');
  return {
    code: room.code,
    phase: phaseOf(room),
    name: namesOf(name, { nameAfter }).name,
    locked: settings.locked,
    slow: settings.slow,
    games: room.gamesStarted,
    usedAt: new Date(room.usedAt).toISOString(),
    owner: members.find(({ id }) => id === room.owner)?.name ?? null,
    people: members.map((member) => member.name),
    computers: bots.map((seat) => participantIn(room, seat).name),
  };
}

/** Null for a table that was deleted a moment ago. */
async function listingOf(reader: StoreReader, code: string): Promise<Listing | null> {
  const damaged = { code, phase: 'damaged' } as const;
  try {
    const stored = await reader.load(code);
    const room = stored && parseDocument(stored);
    return stored && (room ? { ...describe(room), code } : damaged);
  } catch {
    return damaged;
  }
}

async function readListings(home: string): Promise<Listing[]> {
  const reader = await openReader(
    parseSettings(process.env),
    home,
    createLog('error', process.stderr),
  );
  try {
    const listings: Listing[] = [];
    for (const code of await reader.codes()) {
      const listing = await listingOf(reader, code);
      if (listing) listings.push(listing);
    }
    const usedAt = (listing: Listing): number => Date.parse(listing.usedAt ?? '') || 0;
    return listings.sort((a, b) => usedAt(b) - usedAt(a));
  } finally {
    await reader.close();
  }
}

function formatJson(listings: readonly Listing[]): string {
  const lines = listings.map((listing) => `\n  ${escapeControls(JSON.stringify(listing))}`);
  return lines.length > 0 ? `[${lines.join(',')}\n]` : '[]';
}

function formatRow([code, used, games, state, names]: readonly [
  string,
  string,
  string,
  string,
  string,
]): string {
  return [code.padEnd(8), used.padEnd(16), games.padStart(5), state.padEnd(27), names].join('  ');
}

/** Names come last, since no terminal agrees on their width, and in quotes, since they hold commas. */
function formatListing(listing: Listing): string {
  const { code, usedAt = '', games = '', phase, locked, slow, name, owner, people = [] } = listing;
  const state = [
    phase === 'betweenRounds' ? 'between rounds' : phase,
    slow && 'slow',
    locked && 'locked',
  ];
  const who = people.map((one) => JSON.stringify(one) + (one === owner ? ' (owner)' : ''));
  const names = name === undefined ? '' : `${JSON.stringify(name)}: ${who.join(', ') || 'nobody'}`;
  const used = usedAt.slice(0, 16).replace('T', ' ');
  return escapeControls(
    formatRow([code, used, String(games), state.filter(Boolean).join(', '), names]).trimEnd(),
  );
}

function formatList(listings: readonly Listing[]): string {
  if (listings.length === 0) return 'There are no tables.';
  const heading = formatRow(['Code', 'Last used (UTC)', 'Games', 'State', 'Name and people']);
  return [heading, ...listings.map(formatListing)].join('\n');
}

/** `home` is the folder of the built command. */
export async function listTables(asJson: boolean, home: string): Promise<void> {
  const listings = await readListings(home).catch((error: unknown) => {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(`The tables could not be read (${messageOf(error)}).`);
  });
  await print(asJson ? formatJson(listings) : formatList(listings));
}
