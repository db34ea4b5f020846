// What the server's operator does to a room, from outside it. An owner link is the way back into a
// room whose owner is lost: whoever shows it may come in, and the first of them to be a member owns it.
import { DAY_MS } from '@kings-corner/protocol';
import { withAnnouncement } from './announcements.ts';
import { settleClaim } from './claims.ts';
import { type Change, type Context, change } from './decision.ts';
import { isOwnerToBe, withLock } from './lock.ts';
import type { Room } from './room.ts';
import { nextVersion } from './versions.ts';

export const OWNER_LINK_DAYS = 7;
const MOST_OPENERS = 20;

/** It counts as no use of the room, so the next to come still start a new evening. */
function afterOrder(room: Room, changed: Room): Room {
  return nextVersion(room, changed, room.usedAt);
}

/** The room's next version. */
export function unlockedByOperator(room: Room, now: number): Room {
  const nobody = { by: undefined };
  return afterOrder(room, withAnnouncement(withLock(room, false), 'operatorUnlock', nobody, now));
}

/** The room's next version, in which no earlier link works. `key` is the hash of the link's secret. */
export function withOwnerLink(room: Room, key: string, now: number): Room {
  const ownerLink = { key, until: now + OWNER_LINK_DAYS * DAY_MS, openers: [] };
  return afterOrder(room, { ...room, ownerLink });
}

/** Uses the link up, if someone who has shown it is a member by now. */
export function withOwnerLinkSettled(room: Room, now: number): Room {
  const owner = room.members.find(({ key }) => isOwnerToBe(room, key, now));
  if (!owner) return room;
  // Taking a seat back must not take the room back too.
  const displacements = room.displacements.map((was) => ({ ...was, owner: null }));
  const owned = { ...room, owner: owner.id, ownerLink: null, displacements };
  return withAnnouncement(owned, 'ownerLink', { by: owner }, now);
}

/** A link that is wrong, used or out of date changes nothing. */
export function showOwnerLink(
  room: Room,
  { link, key }: { link: string; key: string },
  context: Context,
): Change | 'repeat' {
  const { now } = context;
  const { ownerLink } = room;
  if (ownerLink?.key !== link || now >= ownerLink.until) return 'repeat';
  if (ownerLink.openers.includes(key)) return 'repeat';
  const openers = [...ownerLink.openers, key].slice(-MOST_OPENERS);
  const shown = { ...room, ownerLink: { ...ownerLink, openers } };
  // They may have asked for the link because nobody answered their claim.
  const claimed = room.claim?.key === key ? settleClaim(shown, room.claim, context) : shown;
  return change(withOwnerLinkSettled(claimed, now));
}
