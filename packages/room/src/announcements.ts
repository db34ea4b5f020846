// What a room tells everyone of: the things that change their evening, and every use of the host's
// powers by someone other than the owner.
import type { Announcement, Parsed, RoomIntentName, RoomPart } from '@kings-corner/protocol';
import type { Member, Room } from './room.ts';

/** Counted apart, so that a guest cannot push out what regulars did. */
const KEPT = { byGuests: 3, others: 8 };

type Deed = Announcement['deed'];

interface Parties {
  readonly by: Member | undefined;
  readonly about?: { readonly id: string; readonly name: string | null };
}

export function withAnnouncement(
  room: Room,
  deed: Deed,
  { by, about }: Parties,
  now: number,
): Room {
  const added = {
    number: (room.announcements.at(-1)?.number ?? 0) + 1,
    at: new Date(now).toISOString(),
    deed,
    by: by ? { id: by.id, name: by.name } : null,
    about: about?.name ?? null,
    subject: about?.id ?? null,
    isByGuest: by?.regularSince === null,
  };
  const all = [...room.announcements, added];
  // Its players are told of it however long they stay away.
  const abandon = all.findLast((one) => one.deed === 'abandon');
  const pushedOut = all
    .filter(({ isByGuest }) => isByGuest === added.isByGuest)
    .slice(0, -(added.isByGuest ? KEPT.byGuests : KEPT.others));
  return {
    ...room,
    announcements: all.filter((one) => one === abandon || !pushedOut.includes(one)),
  };
}

function configureDeed({ locked, rules }: Parsed<'configure'>): Deed {
  if (locked !== undefined) return locked ? 'lock' : 'unlock';
  return rules ? 'rules' : 'settings';
}

const HOST_DEEDS: {
  [Name in RoomIntentName]?: (intent: Parsed<Name>, room: RoomPart) => Deed | null;
} = {
  start: () => 'start',
  deal: () => 'deal',
  pause: ({ paused }) => (paused ? 'pause' : 'resume'),
  lobby: () => 'lobby',
  configure: configureDeed,
  answerClaim: ({ agree }, { claim }) =>
    claim?.mayAnswer ? (agree ? 'agreeToClaim' : 'refuseClaim') : null,
  swap: () => 'seats',
  partners: () => 'seats',
  bot: () => 'seats',
  unseat: ({ player }, { you }) => (player === you ? null : 'seats'),
};

/** What to call a use of the host's powers that has no announcement of its own. */
export function hostDeed<Name extends RoomIntentName>(
  name: Name,
  intent: Parsed<Name>,
  room: RoomPart,
): Deed | null {
  return HOST_DEEDS[name]?.(intent, room) ?? null;
}
