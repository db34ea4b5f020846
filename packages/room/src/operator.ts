// What the server's operator does to a room, from outside it. An owner link is the way back into a
// room whose owner is lost: whoever shows it may come in, and the first of them to be a member owns it.
import { DAY_MS } from '@kings-corner/protocol';
import { withAnnouncement } from './announcements.ts';
import { settleClaim } from './claims.ts';
import { type Change, change, type Entry, type Moment, type Ticket } from './decision.ts';
import { isOfOwner } from './displacements.ts';
import { isOwnerToBe, withLock } from './lock.ts';
import { memberById } from './members.ts';
import { withOwner } from './ranks.ts';
import type { Room } from './room.ts';

export const OWNER_LINK_DAYS = 7;
const MOST_OPENERS = 20;

function revokedLink({ ownerLink }: Room): Entry[] {
  return ownerLink ? [{ kind: 'linkUsed', link: ownerLink.key }] : [];
}

export function unlockedByOperator(room: Room, now: number): Change {
  return change(withAnnouncement(withLock(room, false), 'operatorUnlock', { by: undefined }, now));
}

/** Revokes any earlier link. `link` is the hash of the new one's secret. */
export function withOwnerLink(room: Room, link: string, now: number): Change {
  const ownerLink = { key: link, until: now + OWNER_LINK_DAYS * DAY_MS, openers: [] };
  return change({ ...room, ownerLink }, ...revokedLink(room));
}

/** Uses the link up, if someone who has shown it is a member after this change. */
export function withOwnerLinkSettled(changed: Change, now: number): Change {
  const { room, entries } = changed;
  const id = room.members.find(({ key }) => isOwnerToBe(room, key, now))?.id;
  if (!id) return changed;
  // It confirms a claim on the owner, so that her lost phone cannot take the room back.
  const displacements = room.displacements.filter((was) => was.member !== id || !isOfOwner(was));
  const owned = withOwner({ ...room, ownerLink: null, displacements }, id);
  const told = withAnnouncement(owned, 'ownerLink', { by: memberById(owned, id) }, now);
  return { ...changed, room: told, entries: [...entries, ...revokedLink(room)] };
}

/** A link that is wrong, used or out of date changes nothing. */
export function showOwnerLink(room: Room, ticket: Ticket, moment: Moment): Change | null {
  const { ownerLink } = room;
  const { key } = ticket;
  if (!ownerLink || ownerLink.key !== ticket.ownerLink || moment.now >= ownerLink.until)
    return null;
  if (ownerLink.openers.includes(key)) return null;
  const openers = [...ownerLink.openers, key].slice(-MOST_OPENERS);
  const shown = { ...room, ownerLink: { ...ownerLink, openers } };
  // They may have asked for the link because nobody answered their claim.
  const claimed = room.claim?.key === key ? settleClaim(shown, room.claim, moment) : shown;
  return withOwnerLinkSettled(change(claimed), moment.now);
}
