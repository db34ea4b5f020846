// Everyone who leaves becomes a row in the store, and counts against no limit. The room caches the
// few that it needs without a query.
import type { Change, Entry } from './decision.ts';
import { type Member, matchUnderWay, type Room } from './room.ts';

const SHOWN = 10;

/** The latest to leave with games to their name. */
export function shownFormer({ former }: Room): Member[] {
  return former.filter(({ played }) => played > 0).slice(-SHOWN);
}

export function formerByKey({ former }: Room, key: string): Member | undefined {
  return former.findLast((member) => member.key === key);
}

/** Puts a row from the store in the cache, for one decision. */
export function withRecalled(room: Room, row: Member | null): Room {
  if (!row || [...room.members, ...room.former].some(({ id }) => id === row.id)) return room;
  return { ...room, former: [row, ...room.former] };
}

/** Drops from the cache all who are neither shown, nor part of this game or of a claim. */
export function withFormerPruned(room: Room): Room {
  const { holders = [], closedSeats = [] } = matchUnderWay(room) ?? {};
  const needed = new Set([
    ...[...shownFormer(room), ...holders.flat(), ...closedSeats.flat()].map(({ id }) => id),
    ...room.displacements.flatMap(({ member, double }) => [member, double]),
  ]);
  return { ...room, former: room.former.filter(({ id }) => needed.has(id)) };
}

/** Adds the entries that bring the rows up to date with a change. */
export function withFormerRows(before: Room, change: Change): Change {
  const { former, members } = change.room;
  if (former === before.former) return change;
  const returned = before.former
    .filter(({ id }) => members.some((member) => member.id === id))
    .map(({ id }): Entry => ({ kind: 'returned', id }));
  const changed = former
    .filter((member) => !before.former.includes(member))
    .map((member): Entry => ({ kind: 'former', member }));
  const entries = [...change.entries, ...returned, ...changed];
  return { ...change, room: withFormerPruned(change.room), entries };
}
