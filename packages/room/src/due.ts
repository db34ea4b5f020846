// What a room does by itself. It is derived from the room alone, so any process may carry it out.
import { type BotLevel, HOUR_MS, MINUTE_MS, type Pace } from '@kings-corner/protocol';
import { activeSeat, itemAt } from '@kings-corner/rules';
import { countdownEndsAt } from './claims.ts';
import { deadlineOf, reminderLeadMs } from './deadlines.ts';
import { type Moment, quietMoment } from './decision.ts';
import { gameNightDueAt } from './game-night.ts';
import {
  hereSince,
  isAttentive,
  isAvailable,
  isPlayedByMember,
  isPresent,
  memberById,
  memberOnTurn,
  seatedMembers,
} from './members.ts';
import { noticesDueAt } from './notices.ts';
import { isRegularPresent, regularsOf } from './ranks.ts';
import { type Claim, type GameNight, type Match, matchUnderWay, type Room } from './room.ts';
import { seatForOneMore } from './seats.ts';

/** A live room opened after this long unused is meeting again, not carrying on. */
const NEW_EVENING_MS = 3 * HOUR_MS;
const BOT_PAUSE_MS: Record<Pace, number> = { slow: 2000, steady: 1000, quick: 350 };
/** The longest that a slow room leaves a result on show for someone who is here. */
const RESULT_MS = MINUTE_MS;
const AT_ONCE = 0;

export type Task = { readonly at: number } & (
  | { readonly kind: 'newEvening' | 'resetClock' | 'deal' | 'remind' | 'extend' | 'notify' }
  | { readonly kind: 'settleClaim'; readonly claim: Claim }
  | { readonly kind: 'gameNight'; readonly night: GameNight }
  | { readonly kind: 'tellDisplaced'; readonly key: string }
  | { readonly kind: 'welcomeBack' | 'seatArrival'; readonly member: string }
  | { readonly kind: 'bot'; readonly match: Match; readonly level: BotLevel }
  | { readonly kind: 'timeOut'; readonly match: Match }
);

/** Since when the turn's time has been running. In a live room it runs only while a player is here. */
export function turnRunsFrom(room: Room, moment: Moment): number | null {
  const { match, settings } = room;
  if (!match || settings.slow) return match?.turnStartedAt ?? null;
  const since = hereSince(seatedMembers(room), moment);
  return since === null ? null : Math.max(moment.steady(match.turnStartedAt), since);
}

/** When the turn will be ended for the member who has it. */
export function timeOutAt(room: Room, moment: Moment): number | null {
  const { match, settings } = room;
  if (settings.slow) return deadlineOf(room);
  if (settings.timer === null || !match || !memberOnTurn(room)) return null;
  const from = turnRunsFrom(room, moment);
  return from === null ? null : from + settings.timer * 1000 - match.spentMs;
}

function memberTask(room: Room, match: Match, moment: Moment): Task | null {
  const at = timeOutAt(room, moment);
  if (at === null) return null;
  if (room.settings.slow && at < moment.servedSince) return { kind: 'extend', at };
  if (room.settings.slow && !match.reminded)
    return { kind: 'remind', at: at - reminderLeadMs(room) };
  return { kind: 'timeOut', match, at };
}

function dealTask(room: Room, match: Match, moment: Moment): Task | null {
  const unready = room.seats.filter(
    (seat) => isPlayedByMember(seat) && !room.ready.includes(seat.id),
  );
  if (!room.settings.slow) return unready.length === 0 ? { kind: 'deal', at: AT_ONCE } : null;
  const isWatched = unready.some(({ id }) => isPresent(room, id, moment));
  return { kind: 'deal', at: isWatched ? moment.steady(match.lastAt) + RESULT_MS : AT_ONCE };
}

/** What moves the game on when no member does. Computers never play on with no member to play for. */
function gameTask(room: Room, moment: Moment): Task | null {
  const match = matchUnderWay(room);
  if (!match || room.paused) return null;
  const { ending } = match.game.round;
  const occupant = itemAt(room.seats, activeSeat(match.game));
  if (!ending && isPlayedByMember(occupant)) return memberTask(room, match, moment);
  const since = hereSince(seatedMembers(room), moment);
  const goesOnUnwatched = room.settings.slow && room.seats.some(isPlayedByMember);
  if (since === null && !goesOnUnwatched) return null;
  if (ending) return dealTask(room, match, moment);
  const level = occupant.kind === 'bot' ? occupant.level : 'normal';
  const pause = BOT_PAUSE_MS[room.settings.pace];
  const at = since === null ? AT_ONCE : Math.max(moment.steady(match.lastAt), since) + pause;
  return { kind: 'bot', match, level, at };
}

function isBetweenLiveGames(room: Room): boolean {
  return !room.settings.slow && !matchUnderWay(room);
}

/** Whether the first regular to come found the room long unused, with no game to carry on. */
export function isNewEvening(room: Room, moment: Moment): boolean {
  const since = isBetweenLiveGames(room) ? hereSince(regularsOf(room), moment) : null;
  return since !== null && since - moment.steady(room.usedAt) > NEW_EVENING_MS;
}

/** When a room that changes now was last used. Guests alone neither start an evening nor prolong one. */
export function usedAtAfterChange(room: Room, moment: Moment): number {
  return isBetweenLiveGames(room) && !isRegularPresent(room, moment) ? room.usedAt : moment.now;
}

/** What follows from somebody's having come. */
function arrivalTask(room: Room, moment: Moment): Task | null {
  if (isNewEvening(room, moment)) return { kind: 'newEvening', at: AT_ONCE };
  const untold = room.displacements.find(
    ({ key, toldAt }) => toldAt === null && moment.attendance.has(key),
  );
  if (untold) return { kind: 'tellDisplaced', key: untold.key, at: AT_ONCE };
  const back = room.seats.find((seat) => {
    const member = seat.kind === 'member' && seat.standIn && memberById(room, seat.id);
    return member && isAttentive(member, moment);
  });
  if (back) return { kind: 'welcomeBack', member: back.id, at: AT_ONCE };
  const waiting =
    seatForOneMore(room, moment) !== null &&
    room.line.find(({ id }) => isAvailable(room, id, moment));
  return waiting ? { kind: 'seatArrival', member: waiting.id, at: AT_ONCE } : null;
}

/** A game that was last moved under a clock set far ahead must not wait for that time to come. */
function clockTask(room: Room, { now, steady }: Moment): Task | null {
  const match = matchUnderWay(room);
  // A slow room's deadline is a wall time, which no jump moves.
  const read = room.settings.slow ? (time: number) => time : steady;
  const isAhead =
    match && Math.max(read(match.lastAt), read(match.turnStartedAt)) > now + MINUTE_MS;
  return isAhead ? { kind: 'resetClock', at: AT_ONCE } : null;
}

function claimTask(room: Room, moment: Moment): Task | null {
  const { claim } = room;
  const at = claim && countdownEndsAt(room, moment);
  return claim && at !== null ? { kind: 'settleClaim', claim, at } : null;
}

function noticeTask(room: Room, moment: Moment): Task | null {
  const at = noticesDueAt(room, moment);
  return at === null ? null : { kind: 'notify', at };
}

function sooner(a: Task | null, b: Task | null): Task | null {
  return a && b && b.at < a.at ? b : (a ?? b);
}

/** What is done for members who may be far from the table. */
function absentTask(room: Room, moment: Moment): Task | null {
  const { gameNight: night } = room;
  const check: Task | null = night && {
    kind: 'gameNight',
    night,
    at: gameNightDueAt(night, moment.now),
  };
  return sooner(noticeTask(room, moment), check);
}

export function nextTask(room: Room, moment: Moment): Task | null {
  return (
    clockTask(room, moment) ??
    arrivalTask(room, moment) ??
    sooner(sooner(claimTask(room, moment), gameTask(room, moment)), absentTask(room, moment))
  );
}

/** The next task that does not wait for someone to open the room. */
export function unattendedTask(room: Room, moment: Moment): Task | null {
  return room.settings.slow ? nextTask(room, moment) : absentTask(room, moment);
}

/** When a room next needs looking at if nobody opens it, for a store's index. */
export function dueAt(room: Room): number | null {
  const lastKnown = Math.max(room.usedAt, room.gameNight?.checkedAt ?? 0);
  return unattendedTask(room, quietMoment(lastKnown))?.at ?? null;
}
