// The time of the next game, once or weekly, and who is coming. A room holds one occurrence at a time.
import {
  DAY_MS,
  GAME_NIGHT_MS,
  type GameNightPart,
  HOUR_MS,
  LIMITS,
  type Parsed,
  WEEK_MS,
} from '@kings-corner/protocol';
import { withAnnouncement } from './announcements.ts';
import { type Change, type Context, change, type Handler } from './decision.ts';
import { withGameNightNotices } from './notices.ts';
import type { GameNight, Member, Room } from './room.ts';

const REMINDER_LEAD_MS = HOUR_MS;

type Occurrence = Pick<GameNight, 'wallTime' | 'at'>;

/** A wall clock has no daylight saving of its own, so its weeks are counted as UTC's are. */
function weeksAfter(wallTime: string, weeks: number): string {
  const later = new Date(Date.parse(`${wallTime}Z`) + weeks * WEEK_MS);
  return later.toISOString().slice(0, wallTime.length);
}

/** The first that is not over. It is counted from the start, so a clock that was wrong leaves no trace. */
function currentOccurrence(night: GameNight, { now, instantOf }: Context): Occurrence | null {
  const isOver = (at: number): boolean => at + GAME_NIGHT_MS <= now;
  if (!night.weekly) return isOver(night.at) ? null : night;
  const weeksGone = Math.floor((now - Date.parse(`${night.firstWallTime}Z`)) / WEEK_MS);
  for (let weeks = Math.max(0, weeksGone - 1); ; weeks += 1) {
    const wallTime = weeksAfter(night.firstWallTime, weeks);
    const at = instantOf(wallTime, night.zone);
    if (at === null) return null;
    if (!isOver(at)) return { wallTime, at };
  }
}

function answerOf({ answers }: GameNight, { id }: Member): boolean | undefined {
  return answers.find(({ member }) => member === id)?.coming;
}

/** Those who are counting on a game that has yet to start, but for whoever is changing it. */
function expecting({ gameNight: night, members }: Room, by: Member, now: number): Member[] {
  if (!night || night.isOff || night.at <= now) return [];
  return members.filter((one) => one !== by && (answerOf(night, one) ?? night.reminded));
}

export const schedule: Handler<'schedule'> = (room, { wallTime, zone, weekly }, by, context) => {
  const { now } = context;
  const was = room.gameNight;
  const at = context.instantOf(wallTime, zone);
  if (at === null) return 'no-such-time';
  const kept = was?.at === at && !was.isOff ? was : null;
  if (kept?.weekly === weekly && kept.zone === zone) return 'repeat';
  if (!kept && (at <= now || at > now + LIMITS.daysAhead * DAY_MS)) return 'no-such-time';
  const gameNight: GameNight = {
    // A game that was played stays in people's calendars, and any other is updated there.
    series: was && (was.weekly || was.at > now) ? was.series : room.version,
    revision: room.version,
    firstWallTime: wallTime,
    wallTime,
    zone,
    weekly,
    at,
    isOff: false,
    answers: kept?.answers ?? [],
    reminded: kept?.reminded ?? false,
    checkedAt: now,
  };
  const set = withAnnouncement({ ...room, gameNight }, 'schedule', { by }, now);
  return change(kept ? set : withGameNightNotices(set, expecting(room, by, now), 'moved', now));
};

function nightAt({ gameNight }: Room, at: string): GameNight | null {
  return gameNight?.at === Date.parse(at) ? gameNight : null;
}

export const callOff: Handler<'callOff'> = (room, { at, forGood }, by, { now }) => {
  const night = nightAt(room, at);
  if (!night) return 'time-changed';
  const weekly = night.weekly && !forGood;
  if (night.isOff && night.weekly === weekly) return 'repeat';
  const off = { isOff: true, weekly, answers: [], revision: room.version, checkedAt: now };
  const told = withAnnouncement(
    { ...room, gameNight: { ...night, ...off } },
    'callOff',
    { by },
    now,
  );
  return change(
    night.isOff ? told : withGameNightNotices(told, expecting(room, by, now), 'calledOff', now),
  );
};

/** An answer names its occurrence, so that a late one is not taken for another's. */
export function rsvp(
  room: Room,
  { at, coming }: Parsed<'rsvp'>,
  sender: Member,
): Change | 'repeat' | 'time-changed' {
  const night = nightAt(room, at);
  if (!night || night.isOff) return 'time-changed';
  if (answerOf(night, sender) === coming) return 'repeat';
  const others = night.answers.filter(({ member }) => member !== sender.id);
  const answers = [...others, { member: sender.id, coming }];
  const notices = room.notices.filter(
    ({ member, kind }) => coming || member !== sender.id || kind !== 'soon',
  );
  return change({ ...room, gameNight: { ...night, answers }, notices });
}

export function withoutRsvp(room: Room, id: string): Room {
  const { gameNight: night } = room;
  if (!night) return room;
  const answers = night.answers.filter(({ member }) => member !== id);
  return { ...room, gameNight: { ...night, answers } };
}

/** Never more than a week off, since a store takes any later time for that of a wrong clock. */
export function gameNightDueAt(night: GameNight, now: number): number {
  // It was last checked under a clock set ahead.
  if (night.checkedAt > now + DAY_MS) return now;
  const needsReminder = !night.reminded && !night.isOff;
  const next = needsReminder ? night.at - REMINDER_LEAD_MS : night.at + GAME_NIGHT_MS;
  return Math.min(next, night.checkedAt + WEEK_MS);
}

/** Sends the reminder, or lets an occurrence lapse with its answers. */
export function withGameNightChecked(room: Room, night: GameNight, context: Context): Room {
  const { now } = context;
  const current = night.isOff && !night.weekly ? null : currentOccurrence(night, context);
  if (!current) return { ...room, gameNight: null };
  const checked = { ...night, at: current.at, checkedAt: now };
  if (current.wallTime !== night.wallTime) {
    const fresh = { isOff: false, answers: [], reminded: false, revision: room.version };
    return { ...room, gameNight: { ...checked, ...current, ...fresh } };
  }
  if (night.reminded || night.isOff || now < night.at - REMINDER_LEAD_MS) {
    return { ...room, gameNight: checked };
  }
  const told = now < night.at ? room.members.filter((one) => answerOf(night, one) !== false) : [];
  const reminded = { ...room, gameNight: { ...checked, reminded: true } };
  return withGameNightNotices(reminded, told, 'soon', now);
}

/** For members only, since it tells when they will be at home. */
export function gameNightPart({ gameNight: night, members }: Room): GameNightPart | null {
  if (!night) return null;
  return {
    at: new Date(night.at).toISOString(),
    weekly: night.weekly,
    isOff: night.isOff,
    answers: members.flatMap((member) => {
      const coming = answerOf(night, member);
      return coming === undefined ? [] : { member: member.id, name: member.name, coming };
    }),
  };
}
