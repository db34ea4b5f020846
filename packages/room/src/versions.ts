// A room has two parts. Its play is the few fields that an ordinary move or message changes. Its
// setup is all the rest, so a new field is saved and sent with no further thought.
import type { Game, Round } from '@kings-corner/rules';
import type { Change } from './decision.ts';
import { withFormerRows } from './former.ts';
import { withHelpSettled } from './help.ts';
import type { Match, Room } from './room.ts';

/** At each level of a room, the fields that are play. */
export const PLAY_FIELDS = {
  room: ['usedAt', 'awaitedActedAt', 'notices', 'chatCount', 'recentMoves', 'recentChat'],
  match: ['last', 'lastAt', 'turnStartedAt', 'plan'],
  game: ['totals', 'pot'],
  round: ['hands', 'layout', 'stock', 'turns', 'fines', 'payments', 'ending'],
} as const satisfies {
  room: (keyof Room)[];
  match: (keyof Match)[];
  game: (keyof Game)[];
  round: (keyof Round)[];
};

/** Rooms are immutable, so a field that is the same object has not changed. */
function differ<Level extends object>(
  a: Level,
  b: Level,
  play: readonly string[],
  inner?: keyof Level,
): boolean {
  for (const field in b) {
    if (a[field] !== b[field] && field !== inner && !play.includes(field)) return true;
  }
  return false;
}

function hasNewSetup(before: Room, after: Room): boolean {
  const [a, b] = [before.match, after.match];
  if (differ(before, after, PLAY_FIELDS.room, 'match')) return true;
  if (!a || !b) return a !== b;
  // A store may then find a version's turns by counting back from the last.
  if (b.game.round.turns.length > a.game.round.turns.length + 1) return true;
  return (
    differ(a, b, PLAY_FIELDS.match, 'game') ||
    differ(a.game, b.game, PLAY_FIELDS.game, 'round') ||
    differ(a.game.round, b.game.round, PLAY_FIELDS.round)
  );
}

export function nextVersion(before: Room, after: Room, usedAt: number): Room {
  const version = before.version + 1;
  const setupVersion = hasNewSetup(before, after) ? version : before.setupVersion;
  return { ...after, version, setupVersion, usedAt };
}

/** A change as it is to be saved. One that is made from outside the room counts as no use of it. */
export function amended(before: Room, change: Change, usedAt = before.usedAt): Change {
  const { room, entries } = withFormerRows(before, change);
  return { room: nextVersion(before, withHelpSettled(room), usedAt), entries };
}
