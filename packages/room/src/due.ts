// What a room does by itself. It is derived from the room alone, so that any process with a viewer
// in it may carry it out.
import type { BotLevel, Pace } from '@kings-corner/protocol';
import { activeSeat, itemAt } from '@kings-corner/rules';
import { automaticAt, countdownEndsAt } from './claims.ts';
import type { Moment } from './decision.ts';
import { isAttentive, isPlayedByPerson, isPresent, memberById, seatedMembers } from './members.ts';
import { type Claim, type Match, type Member, matchUnderWay, type Room } from './room.ts';
import { seatForOneMore } from './seats.ts';

/** A room opened after this long unused is meeting again, not carrying on. */
const NEW_EVENING_MS = 3 * 60 * 60 * 1000;
const BOT_PAUSE_MS: Record<Pace, number> = { slow: 2000, steady: 1000, quick: 350 };
const AT_ONCE = 0;

export type Task = { readonly at: number } & (
  | { readonly kind: 'newEvening' }
  | { readonly kind: 'settleClaim'; readonly claim: Claim }
  | { readonly kind: 'tellDisplaced'; readonly key: string }
  | { readonly kind: 'welcomeBack'; readonly member: string }
  | { readonly kind: 'seatArrival'; readonly member: string }
  | { readonly kind: 'deal' }
  | { readonly kind: 'bot'; readonly match: Match; readonly level: BotLevel }
  | { readonly kind: 'timeOut'; readonly match: Match }
);

/** Since when one of these people has been here, or null if none is. Time counts only from then. */
function hereSince(people: readonly Member[], { attendance }: Moment): number | null {
  const times = people.flatMap(({ key }) => attendance.get(key) ?? []);
  return times.length > 0 ? Math.min(...times) : null;
}

/** Since when the turn's time has been running, or null if no player is here. */
export function turnRunsFrom(room: Room, moment: Moment): number | null {
  const since = hereSince(seatedMembers(room), moment);
  return since === null || !room.match ? null : Math.max(room.match.turnStartedAt, since);
}

/** What moves the game on when no person does. */
export function gameTask(room: Room, moment: Moment): Task | null {
  const { pace, timer } = room.settings;
  const match = matchUnderWay(room);
  if (!match || room.paused) return null;
  const { ending } = match.game.round;
  const occupant = itemAt(room.seats, activeSeat(match.game));
  if (!ending && isPlayedByPerson(occupant)) {
    if (timer === null) return null;
    const from = turnRunsFrom(room, moment);
    return from === null
      ? null
      : { kind: 'timeOut', match, at: from + timer * 1000 - match.spentMs };
  }
  const since = hereSince(seatedMembers(room), moment);
  if (since === null) return null;
  if (ending) {
    const awaited = room.seats.filter(isPlayedByPerson);
    const allReady = awaited.every(({ id }) => room.ready.includes(id));
    return allReady ? { kind: 'deal', at: AT_ONCE } : null;
  }
  const level = occupant.kind === 'bot' ? occupant.level : 'normal';
  return { kind: 'bot', match, level, at: Math.max(match.lastAt, since) + BOT_PAUSE_MS[pace] };
}

/** Whether the first to come found the room long unused, with no game to carry on. */
export function isNewEvening(room: Room, moment: Moment): boolean {
  if (matchUnderWay(room)) return false;
  return (hereSince(room.members, moment) ?? moment.now) - room.usedAt > NEW_EVENING_MS;
}

/** What follows from somebody's having come. */
function arrivalTask(room: Room, moment: Moment): Task | null {
  // With no member here, no time counts as having passed.
  if (isNewEvening(room, { ...moment, now: room.usedAt }))
    return { kind: 'newEvening', at: AT_ONCE };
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
    seatForOneMore(room) !== null && room.line.find(({ id }) => isPresent(room, id, moment));
  return waiting ? { kind: 'seatArrival', member: waiting.id, at: AT_ONCE } : null;
}

function claimTask(room: Room, moment: Moment): Task | null {
  const { claim } = room;
  const at = claim && (countdownEndsAt(room, moment) ?? automaticAt(room, moment));
  return claim && at !== null ? { kind: 'settleClaim', claim, at } : null;
}

export function nextTask(room: Room, moment: Moment): Task | null {
  const [claim, game] = [claimTask(room, moment), gameTask(room, moment)];
  const sooner = claim && game && game.at < claim.at ? game : (claim ?? game);
  return arrivalTask(room, moment) ?? sooner;
}
