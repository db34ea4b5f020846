// Hard plays a round against itself, and each of its turns becomes a lesson by TD(λ).
import {
  asTurn,
  candidatesFor,
  finishAt,
  gainAt,
  Judge,
  leadOf,
  movesFor,
  movesOut,
  type Network,
} from '@kings-corner/bots/training';
import { type Game, pick, type Random, range, teamOf, type View } from '@kings-corner/rules';
import type { Player } from '../arena/players.ts';
import { playRound } from '../arena/referee.ts';
import type { Lesson } from './learner.ts';

/** How far a turn's target looks past the next turn's estimate. */
const LAMBDA = 0.6;
/** So many turns in a hundred end at random, since the coach must also weigh bad turns well. */
const EXPLORING = 4;
/** Fewer than Hard lists at a table: more rounds teach more than wider turns do. */
const MOST_POSITIONS = 60;

/** Leads are in the table's points. */
interface Decision extends Omit<Lesson, 'target'> {
  readonly stake: number;
  /** The team's lead as the turn ends. */
  readonly lead: number;
  /** Its lead at the round's end, as expected after the best finish. */
  readonly expected: number;
  readonly isBest: boolean;
}

function learningPlayer(
  network: Network,
  random: Random,
  team: number,
  decisions: Decision[],
): Player {
  return (view: View) => {
    const out = movesOut(view);
    if (out) return out;
    const judge = new Judge(view, network);
    const candidates = candidatesFor(view, MOST_POSITIONS);
    const best = judge.bestOf(candidates);
    const chosen = random(100) < EXPLORING ? pick(candidates, random) : best.candidate;
    const finish = finishAt(view, chosen);
    const { rows, amounts } = judge.features.of(finish);
    const lead = leadOf(view.rules, view.totals, team);
    decisions.push({
      rows: rows.slice(),
      amounts: amounts.slice(),
      stake: judge.stake,
      lead: lead + gainAt(view, finish),
      expected: lead + best.worth,
      isBest: chosen === best.candidate,
    });
    return asTurn(view, movesFor(view, chosen.steps));
  };
}

/** What follows a turn that explored says nothing of the turns before it. */
function lessonsFrom(decisions: readonly Decision[], finalLead: number): Lesson[] {
  let outcome = finalLead;
  return decisions.toReversed().map(({ rows, amounts, stake, lead, expected, isBest }) => {
    const target = (outcome - lead) / stake;
    outcome = isBest ? LAMBDA * outcome + (1 - LAMBDA) * expected : expected;
    return { rows, amounts, target };
  });
}

export function playItself(dealt: Game, network: Network, random: Random): Lesson[] {
  const { rules, seating } = dealt;
  const seats = range(seating.players).map((seat) => {
    const decisions: Decision[] = [];
    return { team: teamOf(seating, seat), decisions };
  });
  const players = seats.map(({ team, decisions }) =>
    learningPlayer(network, random, team, decisions),
  );
  const { totals } = playRound(dealt, players, random);
  return seats.flatMap(({ team, decisions }) =>
    lessonsFrom(decisions, leadOf(rules, totals, team)),
  );
}
