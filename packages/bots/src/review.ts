import {
  activeSeat,
  type Card,
  cardMoves,
  cardValue,
  type Game,
  JOKER,
  legalMoves,
  type Move,
  type View,
  viewOf,
} from '@kings-corner/rules';
import { type ReplayedRound, stepsOf } from '@kings-corner/rules/records';
import { movesOut } from './compact/translate.ts';
import { sheddingMove } from './hint.ts';
import { lineOf, opponentIsNearlyOut } from './turn.ts';

export interface Finding {
  readonly kind: 'missed-out' | 'missed-pile-move' | 'costly-card-kept';
  /** The player's own turn, counted from 1. */
  readonly turn: number;
  /** The index in the round's steps of the position from which `line` can be played. */
  readonly step: number;
  readonly line: Move[];
}

/** What the player saw before one of the round's steps. */
interface Moment {
  readonly step: number;
  readonly view: View;
}

/** A turn that the player ended, and so one in which they did not go out. */
interface EndedTurn {
  readonly turn: number;
  readonly start: Moment;
  readonly end: Moment;
}

/** The least value at which a card left in the hand is worth a remark. */
const COSTLY = 10;

function endedTurns(round: ReplayedRound, seat: number): EndedTurn[] {
  const turns: EndedTurn[] = [];
  let start: Moment | null = null;
  for (const [step, { before, action }] of stepsOf(round).entries()) {
    if (activeSeat(before) !== seat) continue;
    const now = { step, view: viewOf(before, seat) };
    start ??= now;
    if (action.kind !== 'end') continue;
    turns.push({ turn: turns.length + 1, start, end: now });
    start = null;
  }
  return turns;
}

function missedOut({ turn, start }: EndedTurn): Finding[] {
  const line = movesOut(start.view);
  return line ? [{ kind: 'missed-out', turn, step: start.step, line }] : [];
}

/** A player who also kept a card that they could play is taken to be holding back on purpose. */
function missedPileMove({ turn, end }: EndedTurn): Finding[] {
  const { view, step } = end;
  const heldBack = view.hand.some((card) => card !== JOKER && cardMoves(view, card).length > 0);
  if (heldBack || !legalMoves(view).some((move) => move.kind === 'pile')) return [];
  return [{ kind: 'missed-pile-move', turn, step, line: lineOf(view, sheddingMove) }];
}

/** Keeping a queen, a joker or the like is sound play until an opponent is nearly out. */
function costlyCardKept({ turn, end }: EndedTurn): Finding[] {
  const { view, step } = end;
  const value = (card: Card): number => cardValue(view.rules, card);
  const wasUnwise = (card: Card): boolean =>
    opponentIsNearlyOut(view) || (card !== JOKER && value(card) > value('QS'));
  const [move] = view.hand
    .filter((card) => value(card) >= COSTLY && wasUnwise(card))
    .sort((a, b) => value(b) - value(a))
    .flatMap((card) => cardMoves(view, card));
  return move ? [{ kind: 'costly-card-kept', turn, step, line: [move] }] : [];
}

function paidForHand({ round }: Game, seat: number): boolean {
  return round.payments.some((payment) => payment.seat === seat && payment.reason === 'hand');
}

function cardsPlayed({ line }: Finding): number {
  return line.filter((move) => move.kind !== 'pile').length;
}

/**
 * What a seat could have done better, judged by what it saw at the time. There is at most one
 * finding of each kind: the first way out, the best pile move, and a card kept on the last turn.
 */
export function reviewRound(round: ReplayedRound, seat: number): Finding[] {
  const turns = endedTurns(round, seat);
  const outs = turns.flatMap(missedOut);
  const hadNoWayOut = ({ turn }: EndedTurn): boolean => outs.every((out) => out.turn !== turn);
  const piles = turns.filter(hadNoWayOut).flatMap(missedPileMove);
  const last = paidForHand(round.game, seat) ? turns.slice(-1).filter(hadNoWayOut) : [];
  return [
    ...outs.slice(0, 1),
    ...piles.sort((a, b) => cardsPlayed(b) - cardsPlayed(a)).slice(0, 1),
    ...last.flatMap(costlyCardKept),
  ].sort((a, b) => a.turn - b.turn);
}
