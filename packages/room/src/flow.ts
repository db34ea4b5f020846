import {
  callLastRound,
  dealNextRound,
  type Game,
  resolveRules,
  type SetupProblem,
  setupProblem,
  startGame,
} from '@kings-corner/rules';
import { withAnnouncement } from './announcements.ts';
import { openClaim } from './claims.ts';
import { type Chance, change, type Handler, type Moment, type VisitorHandler } from './decision.ts';
import { isNewEvening, turnRunsFrom } from './due.ts';
import { seatNextRound } from './latecomers.ts';
import { seatNextGame, withAbsencesNoted } from './line-up.ts';
import { seatById } from './members.ts';
import { serverActionId } from './play.ts';
import { withRegulars } from './ranks.ts';
import { abandonedResult } from './results.ts';
import { freshClock, type Match, matchOf, matchUnderWay, type Room, withMatch } from './room.ts';
import { membersAt } from './sharing.ts';

const SEED_RANGE = 2 ** 31;
const BEFORE_A_DEAL = { ready: [], vacated: [], paused: false };

/** What a match carries from one round to the next. */
type History = Pick<
  Match,
  'holders' | 'colors' | 'closedSeats' | 'lastRoundBy' | 'missed' | 'neglectedSince'
>;

function withDeal(room: Room, game: Game, history: History, { now, random }: Chance): Room {
  const match: Match = {
    ...history,
    game,
    last: serverActionId(room),
    ...freshClock(now),
    turnsCounted: 0,
    playedBy: null,
    countsFor: null,
    marks: [],
    plan: [],
    botSeed: random(SEED_RANGE),
  };
  return { ...room, match, ...BEFORE_A_DEAL };
}

/** The game is for those who are seated. Being dealt in makes a guest a regular. */
export function withNewGame(room: Room, game: Game, context: Chance): Room {
  const ids = room.seats.map(({ id }) => id);
  const counted = { ...withRegulars(room, ids), gamesStarted: room.gamesStarted + 1 };
  const history = {
    holders: ids.map(() => []),
    closedSeats: [],
    lastRoundBy: null,
    missed: 0,
    neglectedSince: {},
  };
  return withDeal(counted, game, history, context);
}

export function dealNext(before: Room, context: Chance): Room {
  const { room, lineUp } = seatNextRound(before);
  const match = matchOf(room);
  return withDeal(room, dealNextRound(match.game, context.random, lineUp), match, context);
}

function backToLobby(room: Room, moment: Moment, fits = (_players: number) => true): Room {
  // The host's agreement to a claimant who has gone must not last into another game.
  const claim = openClaim(room, moment);
  return seatNextGame({ ...room, ...BEFORE_A_DEAL, claim }, moment, fits);
}

/** Any change marks a room as used, so last week's seats must be cleared before the first. */
export function resetIfNewEvening(room: Room, moment: Moment): Room {
  return isNewEvening(room, moment) ? withAbsencesNoted(backToLobby(room, moment), moment) : room;
}

function problemWith({ rules, teams }: Room, players: number): SetupProblem | null {
  return setupProblem(resolveRules(rules, players), { players, teams });
}

/** Someone who would make the teams uneven waits on, and does not stop the others' rematch. */
export function readyToStart(room: Room, moment: Moment): Room {
  return backToLobby(room, moment, (players) => !problemWith(room, players));
}

/** Starts the first game or a rematch, with those who are here. */
export const start: Handler<'start'> = (room, { seats: shown }, _host, context) => {
  const lobby = readyToStart(room, context);
  if (shown && shown.join() !== lobby.seats.map(({ id }) => id).join()) return 'line-up-changed';
  const seating = { players: lobby.seats.length, teams: lobby.teams };
  const problem = problemWith(lobby, seating.players);
  if (problem) return problem;
  const game = startGame(resolveRules(lobby.rules, seating.players), seating, context.random);
  return change(withNewGame(withAbsencesNoted(lobby, context), game, context));
};

/** It abandons a game in play, so it names the game: sent late, it must not end the next one. */
export const lobby: Handler<'lobby'> = (room, { game }, by, context) => {
  if (game > room.gamesStarted) return 'no-game';
  if (!room.match || game < room.gamesStarted) return 'repeat';
  const left = backToLobby(room, context);
  if (!matchUnderWay(room)) return change(left);
  const { now } = context;
  return change(withAnnouncement(left, 'abandon', { by }, now), abandonedResult(room, by, now));
};

/** `round` names the round that ended, so that a late repeat cannot skip the next result. */
function whyNoDeal({ game }: Match, round: number): 'round-in-play' | 'repeat' | null {
  if (round > game.sheet.length) return 'round-in-play';
  return round < game.sheet.length || !game.round.ending ? 'repeat' : null;
}

/** One press counts for all the players at a device. */
export const ready: VisitorHandler<'ready'> = (room, { round }, caller) => {
  const ids = membersAt(room, caller)
    .map(({ id }) => id)
    .filter((id) => seatById(room, id) !== null && !room.ready.includes(id));
  if (ids.length === 0) return 'repeat';
  return whyNoDeal(matchOf(room), round) ?? change({ ...room, ready: [...room.ready, ...ids] });
};

export const deal: Handler<'deal'> = (room, { round }, _host, context) =>
  whyNoDeal(matchOf(room), round) ?? change(dealNext(room, context));

/** The turn keeps the time that it had left. */
export const pause: Handler<'pause'> = (room, { paused }, _host, moment) => {
  if (room.paused === paused) return 'repeat';
  const { now } = moment;
  const ranFor = paused ? now - (turnRunsFrom(room, moment) ?? now) : 0;
  const clock = { lastAt: now, turnStartedAt: now, spentMs: matchOf(room).spentMs + ranFor };
  return change(withMatch({ ...room, paused }, clock));
};

export const lastRound: Handler<'lastRound'> = (room, _intent, by, { now }) => {
  const match = matchOf(room);
  const game = callLastRound(match.game);
  if (game.rules.rounds === match.game.rules.rounds) return 'repeat';
  const called = withMatch(room, { game, lastRoundBy: { id: by.id, name: by.name } });
  return change(withAnnouncement(called, 'lastRound', { by }, now));
};
