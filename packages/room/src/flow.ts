import {
  callLastRound,
  dealNextRound,
  type Game,
  resolveRules,
  type SetupProblem,
  setupProblem,
  startGame,
} from '@kings-corner/rules';
import { type Context, change, type Handler, type Moment } from './decision.ts';
import { openClaim } from './people.ts';
import { serverActionId } from './play.ts';
import { type Match, matchOf, type Room, withFreshClock, withMatch } from './room.ts';
import { callTheRoll } from './seats.ts';

const SEED_RANGE = 2 ** 31;
const BEFORE_A_DEAL = { ready: [], vacated: [], paused: false };

function withDeal(room: Room, game: Game, { now, random }: Context): Room {
  const match: Match = {
    game,
    last: serverActionId(room),
    lastAt: now,
    turnStartedAt: now,
    plan: [],
    botSeed: random(SEED_RANGE),
  };
  return { ...room, match, ...BEFORE_A_DEAL };
}

export function dealNext(room: Room, match: Match, context: Context): Room {
  return withDeal(room, dealNextRound(match.game, context.random), context);
}

export function backToLobby(
  room: Room,
  { attendance }: Moment,
  fits: (players: number) => boolean = () => true,
): Room {
  // The host's agreement to a claimant who has gone must not last into another game.
  const claim = openClaim(room, attendance);
  const cleared = { ...room, match: null, ...BEFORE_A_DEAL, claim };
  return callTheRoll(cleared, attendance, fits);
}

function problemWith({ rules, teams }: Room, players: number): SetupProblem | null {
  return setupProblem(resolveRules(rules, players), { players, teams });
}

/** Someone who would make the teams uneven waits on, and does not stop the others' rematch. */
export function readyToStart(room: Room, moment: Moment): Room {
  return backToLobby(room, moment, (players) => !problemWith(room, players));
}

/** Starts the first game or a rematch, with those who are here. */
export const start: Handler<'start'> = (room, _intent, _host, context) => {
  const lobby = readyToStart(room, context);
  const seating = { players: lobby.seats.length, teams: lobby.teams };
  const problem = problemWith(lobby, seating.players);
  if (problem) return problem;
  const game = startGame(resolveRules(lobby.rules, seating.players), seating, context.random);
  return change(withDeal({ ...lobby, gamesStarted: lobby.gamesStarted + 1 }, game, context));
};

/** It abandons a game in play, so it names the game: sent late, it must not end the next one. */
export const lobby: Handler<'lobby'> = (room, { game }, _host, context) => {
  if (game > room.gamesStarted) return 'no-game';
  if (!room.match || game < room.gamesStarted) return 'repeat';
  return change(backToLobby(room, context));
};

/** `round` names the round that ended, so that a late repeat cannot skip the next result. */
function whyNoDeal({ game }: Match, round: number): 'round-in-play' | 'repeat' | null {
  if (round > game.sheet.length) return 'round-in-play';
  return round < game.sheet.length || !game.round.ending ? 'repeat' : null;
}

export const ready: Handler<'ready'> = (room, { round }, { id }) => {
  const match = matchOf(room);
  const { ready: others } = room;
  if (others.includes(id)) return 'repeat';
  return whyNoDeal(match, round) ?? change({ ...room, ready: [...others, id] });
};

export const deal: Handler<'deal'> = (room, { round }, _host, context) => {
  const match = matchOf(room);
  return whyNoDeal(match, round) ?? change(dealNext(room, match, context));
};

export const pause: Handler<'pause'> = (room, { paused }, _host, { now }) => {
  if (room.paused === paused) return 'repeat';
  return change(withFreshClock({ ...room, paused }, now));
};

export const lastRound: Handler<'lastRound'> = (room) => {
  const match = matchOf(room);
  const game = callLastRound(match.game);
  if (game.rules.rounds === match.game.rules.rounds) return 'repeat';
  return change(withMatch(room, { game }));
};

export const configure: Handler<'configure'> = (room, intent, _host, { now }) => {
  const { name = room.name, rules = room.rules, teams = room.teams } = intent;
  const was = room.settings;
  const { help = was.help, timer = was.timer, pace = was.pace, locked = was.locked } = intent;
  const next = { ...room, name, rules, teams, settings: { help, timer, pace, locked } };
  return change(timer === was.timer ? next : withFreshClock(next, now));
};
