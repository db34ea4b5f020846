import type { Phase } from '@kings-corner/protocol';
import type { HouseRules } from '@kings-corner/rules';
import type { Infer } from '@kings-corner/rules/schemas';
import type { roomSchema } from './schema.ts';

export type Room = Infer<typeof roomSchema>;
export type Member = Room['members'][number];
export type Occupant = Room['seats'][number];
export type Claim = NonNullable<Room['claim']>;
export type Displacement = Room['displacements'][number];
export type GameNight = NonNullable<Room['gameNight']>;
export type Notice = Room['notices'][number];
export type Match = NonNullable<Room['match']>;
export type SeatHolder = Match['holders'][number][number];

/** Whether these rules are more than a preset. The number of rounds is a choice for one evening. */
function hasOwnChanges(rules: HouseRules): boolean {
  return Object.keys(rules).some((option) => option !== 'preset' && option !== 'rounds');
}

export function newRoom(code: string, creator: string, rules: HouseRules, now: number): Room {
  return {
    code,
    version: 0,
    setupVersion: 0,
    usedAt: now,
    name: { after: creator },
    owner: null,
    ownerUnconfirmed: false,
    members: [],
    former: [],
    seats: [],
    line: [],
    rules,
    ourRules: hasOwnChanges(rules) ? rules : null,
    teams: 0,
    partners: [],
    rotatePartners: false,
    pairings: {},
    settings: {
      help: true,
      helpMe: true,
      timer: null,
      pace: 'steady',
      locked: false,
      slow: false,
      deadline: null,
    },
    lockedBy: null,
    call: null,
    gameNight: null,
    helping: null,
    claim: null,
    displacements: [],
    retiredKey: null,
    knocks: [],
    admitted: [],
    ownerLink: null,
    announcements: [],
    chatClearedThrough: 0,
    seasons: [1],
    clearedChat: [],
    notices: [],
    awaitedActedAt: now,
    paused: false,
    ready: [],
    vacated: [],
    gamesStarted: 0,
    lastId: 0,
    match: null,
    chatCount: 0,
    recentMoves: [],
    recentChat: [],
  };
}

/** Whether nobody has made anything here that would be missed. */
export function isEmptyRoom(room: Room): boolean {
  const hasRules = room.ourRules !== null || hasOwnChanges(room.rules);
  const isSetUp =
    typeof room.name === 'string' || hasRules || room.call !== null || room.gameNight !== null;
  return !isSetUp && room.gamesStarted === 0 && room.chatCount === 0 && room.members.length <= 1;
}

/** All of a room that its phase depends on. */
interface Progress {
  readonly match: {
    readonly game: { readonly winners: unknown; readonly round: { readonly ending: unknown } };
  } | null;
}

export function phaseOf({ match }: Progress): Phase {
  if (!match) return 'lobby';
  if (match.game.winners) return 'over';
  return match.game.round.ending ? 'betweenRounds' : 'playing';
}

/** The game that has started and has no winner yet. */
export function matchUnderWay({ match }: Room): Match | null {
  return match && !match.game.winners ? match : null;
}

export function withMatch(room: Room, changes: Partial<Match>): Room {
  return room.match ? { ...room, match: { ...room.match, ...changes } } : room;
}

export function freshClock(
  now: number,
): Pick<Match, 'lastAt' | 'turnStartedAt' | 'spentMs' | 'reminded' | 'nudgedAt'> {
  return { lastAt: now, turnStartedAt: now, spentMs: 0, reminded: false, nudgedAt: null };
}

/** Starts the turn's time, and a bot's pause, again. */
export function withFreshClock(room: Room, now: number): Room {
  return withMatch(room, freshClock(now));
}

/** For code that runs only in a game. */
export function matchOf({ match }: Room): Match {
  if (!match) throw new Error('The room has no game');
  return match;
}
