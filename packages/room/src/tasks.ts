import {
  type Action,
  act,
  activeSeat,
  compulsoryMoves,
  END,
  type Game,
  itemAt,
  turnOf,
  turnStateOf,
} from '@kings-corner/rules';
import { settleClaim } from './claims.ts';
import { withAnotherDay, withDeadlineMissed, withReminder } from './deadlines.ts';
import { type Context, change, type Decision, type Moment } from './decision.ts';
import { withDisplacedTold } from './displacements.ts';
import { nextTask } from './due.ts';
import { dealNext, resetIfNewEvening } from './flow.ts';
import { withGameNightChecked } from './game-night.ts';
import { memberById, withMember } from './members.ts';
import { takeNotices } from './notices.ts';
import { advance, serverActionId } from './play.ts';
import { type Match, type Room, withFreshClock, withMatch } from './room.ts';
import { seatOrQueue, withStandIn } from './seats.ts';

/** A bot's turn, and the very position that it was planned for. */
export interface BotPlan {
  readonly game: Game;
  readonly actions: readonly Action[];
}

/** Makes the compulsory plays and ends the turn. */
function finishTurn(game: Game): Game {
  const seat = activeSeat(game);
  const [compulsory] = compulsoryMoves(turnStateOf(game));
  const outcome = act(game, seat, compulsory ?? END);
  if (!outcome.ok) throw new Error(`The rules refused their own move: ${outcome.code}`);
  return turnOf(outcome.game) === seat ? finishTurn(outcome.game) : outcome.game;
}

function playBot(room: Room, match: Match, plan: BotPlan | null, moment: Moment): Decision {
  const isFresh = plan?.game === match.game;
  if (!isFresh && match.plan.length === 0) return 'repeat';
  const [action = END, ...rest] = isFresh ? plan.actions : match.plan;
  const outcome = act(match.game, activeSeat(match.game), action);
  // A plan stored under older rules may no longer be legal, and must not stall the table.
  const [game, left] = outcome.ok ? [outcome.game, rest] : [finishTurn(match.game), []];
  const by = itemAt(room.seats, activeSeat(match.game)).kind === 'bot' ? 'player' : 'standIn';
  return advance(withMatch(room, { plan: left }), { id: serverActionId(room), by, game }, moment);
}

function timeOut(room: Room, match: Match, moment: Moment): Decision {
  const { id } = itemAt(room.seats, activeSeat(match.game));
  const timeOuts = (memberById(room, id)?.timeOuts ?? 0) + 1;
  const counted = withDeadlineMissed(withMember(room, id, { timeOuts }), id);
  return advance(
    counted,
    { id: serverActionId(room), by: 'timer', game: finishTurn(match.game) },
    moment,
  );
}

/** Carries out whatever is due now. Nothing is, if another process got there first. */
export function runDueTask(room: Room, plan: BotPlan | null, context: Context): Decision {
  const { now } = context;
  const task = nextTask(room, context);
  if (!task || task.at > now) return 'repeat';
  switch (task.kind) {
    case 'newEvening':
      return change(resetIfNewEvening(room, context));
    case 'resetClock':
      return change(withFreshClock(room, now));
    case 'remind':
      return change(withReminder(room, context));
    case 'extend':
      return change(withAnotherDay(room, now));
    case 'notify':
      return takeNotices(room, context);
    case 'gameNight':
      return change(withGameNightChecked(room, task.night, context));
    case 'settleClaim':
      return change(settleClaim(room, task.claim, context));
    case 'welcomeBack':
      return change(withStandIn(room, task.member, false, now));
    case 'tellDisplaced':
      return change(withDisplacedTold(room, task.key, now));
    case 'seatArrival':
      return change(seatOrQueue(room, task.member, context));
    case 'deal':
      return change(dealNext(room, context));
    case 'bot':
      return playBot(room, task.match, plan, context);
    case 'timeOut':
      return timeOut(room, task.match, context);
  }
}
