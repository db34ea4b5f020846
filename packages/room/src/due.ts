import type { BotLevel, Pace } from '@kings-corner/protocol';
import { activeSeat, itemAt } from '@kings-corner/rules';
import type { Attendance, Moment } from './decision.ts';
import { isPresent, openClaim, seatedMembers } from './people.ts';
import { type Claim, type Match, matchUnderWay, type Occupant, type Room } from './room.ts';

const CLAIM_COUNTDOWN_MS = 15_000;
/** A table opened after this long unused is meeting again, not carrying on. */
const NEW_EVENING_MS = 3 * 60 * 60 * 1000;
const BOT_PAUSE_MS: Record<Pace, number> = { slow: 2000, steady: 1000, quick: 350 };

/** Something that the room does by itself, and when. */
export type Task = { readonly at: number } & (
  | { readonly kind: 'newEvening' }
  | { readonly kind: 'handOver'; readonly claim: Claim }
  | { readonly kind: 'welcomeBack'; readonly member: string }
  | { readonly kind: 'deal'; readonly match: Match }
  | { readonly kind: 'bot'; readonly match: Match; readonly level: BotLevel }
  | { readonly kind: 'timeOut'; readonly match: Match }
);

/** Since when one of these people has been here, or null if none is. Time counts only from then. */
function awakeSince(people: readonly { key: string }[], attendance: Attendance): number | null {
  const times = people.map(({ key }) => attendance.get(key)).filter((time) => time !== undefined);
  return times.length > 0 ? Math.min(...times) : null;
}

export function handOverTask(room: Room, attendance: Attendance): Task | null {
  const claim = openClaim(room, attendance);
  if (!claim || claim.agreedAt === null) return null;
  const watched = awakeSince(room.members, attendance);
  if (watched === null) return null;
  const from = Math.max(claim.agreedAt, watched, attendance.get(claim.key) ?? 0);
  return { kind: 'handOver', claim, at: from + CLAIM_COUNTDOWN_MS };
}

function isPlayedByPerson(seat: Occupant): boolean {
  return seat.kind === 'member' && !seat.standIn;
}

/** What moves the game on when no person does. */
export function gameTask(room: Room, attendance: Attendance): Task | null {
  const { pace, timer } = room.settings;
  const match = matchUnderWay(room);
  if (!match || room.paused) return null;
  const occupant = itemAt(room.seats, activeSeat(match.game));
  if (!match.game.round.ending && isPlayedByPerson(occupant) && timer === null) return null;
  const awake = awakeSince(seatedMembers(room), attendance);
  if (awake === null) return null;
  if (match.game.round.ending) {
    const allReady = room.seats.every(
      (seat) => !isPlayedByPerson(seat) || room.ready.includes(seat.id),
    );
    return allReady ? { kind: 'deal', match, at: 0 } : null;
  }
  if (isPlayedByPerson(occupant) && timer !== null) {
    return { kind: 'timeOut', match, at: Math.max(match.turnStartedAt, awake) + timer * 1000 };
  }
  const level = occupant.kind === 'bot' ? occupant.level : 'normal';
  return { kind: 'bot', match, level, at: Math.max(match.lastAt, awake) + BOT_PAUSE_MS[pace] };
}

/** Whether the first to come found the table long unused, with no game to carry on. */
export function isNewEvening(room: Room, { attendance, now }: Moment): boolean {
  if (matchUnderWay(room)) return false;
  return (awakeSince(room.members, attendance) ?? now) - room.usedAt > NEW_EVENING_MS;
}

function arrivalTask(room: Room, attendance: Attendance): Task | null {
  // With no member here, no time counts as having passed.
  if (isNewEvening(room, { attendance, now: room.usedAt })) return { kind: 'newEvening', at: 0 };
  const back = room.seats.find(
    (seat) => seat.kind === 'member' && seat.standIn && isPresent(room, seat.id, attendance),
  );
  return back ? { kind: 'welcomeBack', member: back.id, at: 0 } : null;
}

/** Derived from the room alone, so that any process with a viewer in it may carry it out. */
export function nextTask(room: Room, { attendance }: Moment): Task | null {
  const [handOver, game] = [handOverTask(room, attendance), gameTask(room, attendance)];
  const sooner = handOver && game && game.at < handOver.at ? game : (handOver ?? game);
  return arrivalTask(room, attendance) ?? sooner;
}
