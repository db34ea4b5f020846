import { LIMITS, type TurnMark } from '@kings-corner/protocol';
import { act, type Game } from '@kings-corner/rules';
import { isAsleep, withNeglectEnded } from './deadlines.ts';
import { type Change, change, type Handler, type Moment } from './decision.ts';
import { seatById } from './members.ts';
import { finishRound } from './results.ts';
import { freshClock, matchOf, type Room, withFreshClock, withMatch } from './room.ts';
import { withActorMarked } from './turn-marks.ts';

/** The id of an action that no client sent. Clients' ids cannot hold a `#`. */
export function serverActionId(room: Room): string {
  return `#${room.version + 1}`;
}

interface Step {
  readonly id: string;
  readonly by: TurnMark['by'];
  /** The game that the action led to. */
  readonly game: Game;
}

/** Takes the room one action on, whoever made it. */
export function advance(room: Room, { id, by, game }: Step, moment: Moment): Change {
  const { now } = moment;
  const isNewTurn = game.round.turns.length !== matchOf(room).game.round.turns.length;
  const clock = isNewTurn ? freshClock(now) : { lastAt: now };
  const next = withMatch(withActorMarked(room, by), { game, last: id, ...clock });
  return game.round.ending ? finishRound(next, moment) : change(next);
}

export const move: Handler<'move'> = (room, intent, member, moment) => {
  const { match } = room;
  const receipt = `${member.id} ${intent.id}`;
  const seat = seatById(room, member.id);
  if (room.recentMoves.includes(receipt)) return 'repeat';
  if (!match) return 'no-game';
  if (seat === null) return 'not-seated';
  if (room.paused) return 'paused';
  if (intent.after !== match.last) return 'stale';
  const outcome = act(match.game, seat, intent.action);
  if (!outcome.ok) return outcome.code;
  const recentMoves = room.recentMoves.slice(1 - LIMITS.movesAhead);
  recentMoves.push(receipt);
  const step = { id: intent.id, by: 'player', game: outcome.game } as const;
  const awake = isAsleep(match) ? withFreshClock(room, moment.now) : room;
  const isPlain = match.plan.length === 0 && match.missed === 0;
  const taken = isPlain ? awake : withMatch(awake, { plan: [], missed: 0 });
  return advance({ ...withNeglectEnded(taken, member.id), recentMoves }, step, moment);
};
