// What a room tells everyone of: the things that change their evening, and all that a stand-by
// host does.
import type { Announcement, Parsed, RoomIntentName } from '@kings-corner/protocol';
import type { Member, Room } from './room.ts';

const KEPT = 8;

type Deed = Announcement['deed'];

export function withAnnouncement(
  room: Room,
  deed: Deed,
  { by, about = null }: { by: Member | undefined; about?: string | null },
  now: number,
): Room {
  const number = (room.announcements.at(-1)?.number ?? 0) + 1;
  const at = new Date(now).toISOString();
  const announcement = { number, at, deed, by: by ? { id: by.id, name: by.name } : null, about };
  return { ...room, announcements: [...room.announcements, announcement].slice(-KEPT) };
}

function configureDeed({ locked, rules, ourRules }: Parsed<'configure'>): Deed {
  if (locked !== undefined) return locked ? 'lock' : 'unlock';
  return rules || ourRules ? 'rules' : 'settings';
}

const HOST_DEEDS: { [Name in RoomIntentName]?: (intent: Parsed<Name>) => Deed } = {
  start: () => 'start',
  deal: () => 'deal',
  pause: ({ paused }) => (paused ? 'pause' : 'resume'),
  lobby: () => 'lobby',
  configure: configureDeed,
  answerClaim: ({ agree }) => (agree ? 'agreeToClaim' : 'refuseClaim'),
};

/** What to call a use of the host's powers that has no announcement of its own. */
export function hostDeed<Name extends RoomIntentName>(name: Name, intent: Parsed<Name>): Deed {
  return HOST_DEEDS[name]?.(intent) ?? 'seats';
}
