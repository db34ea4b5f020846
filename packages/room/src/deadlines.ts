// The days that a slow room allows for a turn. They run on the wall clock, whoever is here.
import { DAY_MS } from '@kings-corner/protocol';
import type { Moment } from './decision.ts';
import { memberOnTurn } from './members.ts';
import { withNotices } from './notices.ts';
import { type Match, matchOf, type Room, withMatch } from './room.ts';

const MISSED_BEFORE_SLEEP = 3;

export function isAsleep({ missed }: Match): boolean {
  return missed >= MISSED_BEFORE_SLEEP;
}

function allowedMs({ settings }: Room): number {
  return (settings.deadline ?? 0) * DAY_MS;
}

export function deadlineOf(room: Room): number | null {
  const { settings, match } = room;
  if (!settings.slow || !settings.deadline || !match || isAsleep(match) || !memberOnTurn(room))
    return null;
  return match.turnStartedAt + allowedMs(room) - match.spentMs;
}

/** A quarter of the time before the deadline, and at most a day. */
export function reminderLeadMs(room: Room): number {
  return Math.min(allowedMs(room) / 4, DAY_MS);
}

export function withReminder(room: Room, moment: Moment): Room {
  const member = memberOnTurn(room);
  const reminded = withMatch(room, { reminded: true });
  return withNotices(reminded, member ? [member] : [], { kind: 'deadline', from: null }, moment);
}

/** For a deadline that fell while nobody could have moved. */
export function withAnotherDay(room: Room, now: number): Room {
  return withMatch(room, { turnStartedAt: now, spentMs: allowedMs(room) - DAY_MS });
}

export function withDeadlineMissed(room: Room, member: string): Room {
  if (!room.settings.slow) return room;
  const { missed, neglectedSince, lastAt } = matchOf(room);
  return withMatch(room, {
    missed: missed + 1,
    neglectedSince: { [member]: lastAt, ...neglectedSince },
  });
}

export function withNeglectEnded(room: Room, member: string): Room {
  const { [member]: since, ...neglectedSince } = matchOf(room).neglectedSince;
  return since === undefined ? room : withMatch(room, { neglectedSince });
}
