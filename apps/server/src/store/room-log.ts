// A room's log is the turns of its round and the receipts of its latest moves. It is written with
// the setup, and then every few versions. In between, the play holds its tail.
import { LIMITS } from '@kings-corner/protocol';
import type { Room } from '@kings-corner/room';
import { formatTurn } from '@kings-corner/rules';
import * as z from 'zod';
import { seal, unseal } from './documents.ts';

const VERSIONS_PER_LOG = 8;

/** A log and its tail are alike. `from` is how many of the round's turns come before `turns`. */
export const logSchema = z.object({
  from: z.int().min(0),
  turns: z.array(z.string()),
  recentMoves: z.array(z.string()),
});
type Log = z.output<typeof logSchema>;

function versionsSinceLog({ version, setupVersion }: Room): number {
  return (version - setupVersion) % VERSIONS_PER_LOG;
}

export function hasNewLog(room: Room): boolean {
  return versionsSinceLog(room) === 0;
}

/** All that these latest versions can have changed, since each adds at most a turn and a receipt. */
function logOfLast(versions: number, { match, recentMoves }: Room): Log {
  const turns = match?.game.round.turns ?? [];
  const from = Math.max(0, turns.length - 1 - versions);
  return {
    from,
    turns: turns.slice(from).map(formatTurn),
    recentMoves: recentMoves.slice(Math.max(0, recentMoves.length - versions)),
  };
}

export function formatLog(room: Room): string {
  return seal(logOfLast(Number.POSITIVE_INFINITY, room));
}

export function tailOf(room: Room): Log {
  return logOfLast(versionsSinceLog(room), room);
}

/** The two may overlap. Null if the log is damaged, or does not reach its tail. */
export function joinLog(text: string, tail: Log): Log | null {
  const log = unseal(text, logSchema);
  if (!log || log.turns.length < tail.from) return null;
  const earlier = log.recentMoves.filter((receipt) => !tail.recentMoves.includes(receipt));
  return {
    from: 0,
    turns: [...log.turns.slice(0, tail.from), ...tail.turns],
    recentMoves: [...earlier, ...tail.recentMoves].slice(-LIMITS.movesAhead),
  };
}
