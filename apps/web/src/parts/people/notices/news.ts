// What a member has yet to be told: the room's announcements, and what was played without them.
import {
  type Announcement,
  HOUR_MS,
  type Missed,
  missedBy,
  type RoomPart,
} from '@kings-corner/protocol';

/** How far someone has read: in what they missed, and in the room's announcements. */
export interface Bookmark extends Missed {
  readonly announcement: number;
}

/** Announcements that expire. */
const PASSING: readonly Announcement['deed'][] = [
  'start',
  'deal',
  'pause',
  'resume',
  'lobby',
  'letIn',
  'giveSeat',
  'giveUpSeat',
  'vouch',
  'helpMe',
  'seats',
];

/** The bookmark with nothing unread. */
export function bookmarkAt({ announcements, missed }: RoomPart): Bookmark {
  return { ...missed, announcement: announcements.at(-1)?.number ?? 0 };
}

/** A last round is news for as long as it lasts, which in a slow game may be weeks. */
function isStale(
  { game, people }: RoomPart,
  { deed, at, about }: Announcement,
  now: number,
): boolean {
  if (deed === 'lastRound') return !game?.lastRoundBy || game.winners !== null;
  // It speaks of the next round, so it ends when that is dealt or will not be.
  if (deed === 'dealIn') return !people.some(({ name, dealtIn }) => dealtIn && name === about);
  return PASSING.includes(deed) && now - Date.parse(at) >= HOUR_MS;
}

/** A new device is announced under the name of the member whose link it used, who must hear of it. */
function isOwnDoing({ you }: RoomPart, { deed, by }: Announcement): boolean {
  return by?.id === you && deed !== 'newDevice';
}

/** The most important last: an abandoned game, or else the latest. */
export function untoldAnnouncements(room: RoomPart, told: Bookmark, now: number): Announcement[] {
  const lastRead = ({ deed }: Announcement): number =>
    deed === 'abandon' && room.you ? told.abandon : told.announcement;
  return room.announcements
    .filter((announcement) => announcement.number > lastRead(announcement))
    .filter((announcement) => !isOwnDoing(room, announcement))
    .filter((announcement) => !isStale(room, announcement, now))
    .sort((a, b) => Number(a.deed === 'abandon') - Number(b.deed === 'abandon'));
}

export function missedSince(missed: Missed, told: Missed): Missed {
  return missedBy((kind) => Math.max(0, missed[kind] - told[kind]));
}
