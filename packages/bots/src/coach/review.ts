import { act, activeSeat, itemAt, type Move, type View, viewOf } from '@kings-corner/rules';
import type { ReplayedRound } from '@kings-corner/rules/records';
import { candidatesFor, finishAfter, isSameFinish } from '../hard/candidates.ts';
import { judgeOf } from '../hard/hard.ts';
import { type Mistake, reasonOver } from './mistakes.ts';

/** All that the coach is told of a turn. It holds no card that the player could not see. */
export interface PlayedTurn {
  /** The player's own turn, counted from 1. */
  readonly turn: number;
  /** The index in the round's steps at which it began. */
  readonly step: number;
  readonly view: View;
  /** The moves that stood at its end. */
  readonly played: readonly Move[];
}

export interface Finding extends Omit<PlayedTurn, 'view'> {
  /** The better moves. The turn ends after them, unless they go out. */
  readonly line: readonly Move[];
  /** What the turn lost on average against them, in the table's points, chips or wins. */
  readonly cost: number;
  readonly reason: Mistake;
}

/** A `forced` turn left no choice, and a `passable` one earns neither blame nor praise. */
export type Verdict =
  | { readonly grade: 'forced' | 'sound' | 'passable' }
  | { readonly grade: 'fault'; readonly finding: Finding };

export interface Review {
  /** The few that cost most, the costliest first. */
  readonly findings: Finding[];
  /** How many turns left a choice, and how many of those were shown to lose next to nothing. */
  readonly choices: number;
  readonly sound: number;
}

const MOST_FINDINGS = 3;
/** In stakes. For two under `classic`, these are 0.75 and 0.3 of a point. */
const LEAST_FAULT = 0.25;
const MOST_SOUND_LOSS = 0.1;

/** The turns that a seat finished, by ending them or by going out. */
export function turnsPlayed({ dealt, actions }: ReplayedRound, seat: number): PlayedTurn[] {
  const turns: PlayedTurn[] = [];
  let start = { step: 0, game: dealt };
  let game = dealt;
  for (const [step, action] of actions.entries()) {
    const outcome = act(game, activeSeat(game), action);
    if (!outcome.ok) throw new RangeError(`Step ${step} of the round is illegal: ${outcome.code}`);
    game = outcome.game;
    if (action.kind !== 'end' && !game.round.ending) continue;
    if (activeSeat(start.game) === seat) {
      const view = viewOf(start.game, seat);
      const { moves } = itemAt(game.round.turns, view.turns.length - 1);
      turns.push({ turn: turns.length + 1, step: start.step, view, played: moves });
    }
    start = { step: step + 1, game };
  }
  return turns;
}

export function judgeTurn({ view, ...turn }: PlayedTurn): Verdict {
  const finish = finishAfter(view, turn.played);
  if (finish.hand.isEmpty) return { grade: 'sound' };
  const judge = judgeOf(view);
  const line = judge.bestLine();
  const best = finishAfter(view, line);
  if (isSameFinish(finish, best)) {
    return { grade: candidatesFor(view).length > 1 ? 'sound' : 'forced' };
  }
  const cost = judge.worthOf(best) - judge.worthOf(finish);
  const reason = reasonOver(view, line, turn.played);
  // A player wants to hear of a sure win that they let go, however little it cost.
  if (cost < LEAST_FAULT * judge.stake && reason.code !== 'out') {
    return { grade: cost < MOST_SOUND_LOSS * judge.stake ? 'sound' : 'passable' };
  }
  return { grade: 'fault', finding: { ...turn, line, cost: Math.max(cost, 0), reason } };
}

export function coachRound(round: ReplayedRound, seat: number): Review {
  const verdicts = turnsPlayed(round, seat).map(judgeTurn);
  return {
    findings: verdicts
      .flatMap((verdict) => (verdict.grade === 'fault' ? verdict.finding : []))
      .sort((a, b) => b.cost - a.cost)
      .slice(0, MOST_FINDINGS),
    choices: verdicts.filter(({ grade }) => grade !== 'forced').length,
    sound: verdicts.filter(({ grade }) => grade === 'sound').length,
  };
}
