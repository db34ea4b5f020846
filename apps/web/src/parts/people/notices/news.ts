// What a member has yet to be told: the room's announcements, and what was played without them.
import { type Announcement, HOUR_MS, type RoomPart, seatOf } from '@kings-corner/protocol';
import { seatOnTurn } from '@kings-corner/rules';

/** A member's read marker. `turn` is the last turn of `round` that they have seen. */
export interface Bookmark {
  readonly announcement: number;
  readonly game: number;
  readonly roundsEnded: number;
  readonly round: number;
  readonly turn: number;
}

/** Counts of whole rounds, and of the member's turns in this one. */
export interface Missed {
  readonly rounds: number;
  readonly standIn: number;
  readonly timer: number;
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
export function bookmarkAt({ announcements, game }: RoomPart): Bookmark {
  return {
    announcement: announcements.at(-1)?.number ?? 0,
    game: game?.number ?? 0,
    roundsEnded: game?.sheet.length ?? 0,
    round: game?.round ?? 0,
    turn: game?.marks.at(-1)?.turn ?? -1,
  };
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
  return room.announcements
    .filter(({ number }) => number > told.announcement)
    .filter((announcement) => !isOwnDoing(room, announcement))
    .filter((announcement) => !isStale(room, announcement, now))
    .sort((a, b) => Number(a.deed === 'abandon') - Number(b.deed === 'abandon'));
}

export function missedSince(room: RoomPart, told: Bookmark): Missed | null {
  const { game, seats, teams } = room;
  const seat = seatOf(room);
  if (!game || seat === null) return null;
  const isSameGame = told.game === game.number;
  const toldTurn = isSameGame && told.round === game.round ? told.turn : -1;
  // A seat's earlier marks may be those of whoever had it before.
  const own = game.marks.filter(
    ({ turn, name }) =>
      turn > toldTurn &&
      name === seats[seat]?.name &&
      seatOnTurn({ players: seats.length, teams }, game.dealer, turn) === seat,
  );
  const turnsBy = (by: 'standIn' | 'timer'): number =>
    new Set(own.filter((mark) => mark.by === by).map(({ turn }) => turn)).size;
  // The round whose result is on show has not been missed, and a slow table shows every one.
  const rounds =
    isSameGame && !room.settings.slow ? Math.max(0, game.round - 1 - told.roundsEnded) : 0;
  const missed = { rounds, standIn: turnsBy('standIn'), timer: turnsBy('timer') };
  return missed.rounds + missed.standIn + missed.timer > 0 ? missed : null;
}
