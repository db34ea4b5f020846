// Why a play is good. The network gives only a number, so a reason is a fact about the cards in
// sight that speaks for its choice. The first fact that holds is given.
import {
  type Card,
  cardOf,
  cardValue,
  dutyOf,
  type Face,
  handsCount,
  handValue,
  hasGap,
  hasPot,
  isCorner,
  itemAt,
  JOKER,
  legalMoves,
  type Move,
  NATURALS,
  type Natural,
  type Position,
  passFee,
  playedACard,
  type Rules,
  type View,
  viewAfter,
  withheldKingFine,
  withoutCard,
} from '@kings-corner/rules';
import { Board } from '../compact/board.ts';
import { below, kindOf } from '../compact/kinds.ts';
import { pileStep } from '../compact/steps.ts';
import { finishAfter } from '../hard/candidates.ts';
import { unseenIn } from '../hard/situation.ts';

export type Reason =
  /** While `card` is kept, a card that fits on it, and that others may hold, has no place. */
  | { readonly code: 'blocks'; readonly card: Natural }
  /** `card` is played, and costs `amount` if it is caught in the hand. */
  | { readonly code: 'costly'; readonly card: Card; readonly amount: number }
  /** `card` is played, and has no place but the gap. */
  | { readonly code: 'needsGap'; readonly card: Natural }
  /** `card` is played later in the turn, onto the card that is advised. */
  | { readonly code: 'leadsOn'; readonly card: Face }
  /** So many fewer cards are left in the hand. */
  | { readonly code: 'sheds'; readonly count: number }
  | {
      readonly code:
        | 'out'
        | 'duty'
        | 'stuck'
        | 'corner'
        | 'fine'
        | 'fee'
        | 'makesGap'
        | 'fillsGap'
        | 'bridges'
        | 'takesPileMove'
        | 'keepsJoker'
        | 'opensLess'
        /** No fact speaks for it, only the playouts. */
        | 'playouts';
    };

type Maybe = Reason | false | undefined;

function viewAfterLine(view: View, line: readonly Move[]): View {
  return line.reduce(viewAfter, view);
}

/** The cards that one hand has beyond the other. */
function beyond(one: Position, other: Position): readonly Card[] {
  return other.hand.reduce(withoutCard, one.hand);
}

function isNatural(card: Card): card is Natural {
  return card !== JOKER;
}

function owesFee({ rules, turns }: View): boolean {
  return passFee(rules) > 0 && !playedACard(itemAt(turns, -1));
}

/** Where there is a pot, a reward comes out of it. */
function cornersRewarded(view: View, line: readonly Move[]): number {
  return hasPot(view.rules) && view.pot === 0 ? 0 : finishAfter(view, line).corners;
}

/** Of these cards the dearest, if it is worth half as much again as the average card. */
function costly(rules: Rules, cards: readonly Card[]): Maybe {
  const [card] = [...cards].sort((a, b) => cardValue(rules, b) - cardValue(rules, a));
  if (!card || !handsCount(rules)) return false;
  const amount = cardValue(rules, card);
  const average = handValue(rules, NATURALS) / NATURALS.length;
  return amount > 1.5 * average && { code: 'costly', card, amount };
}

function blocks(better: View, worse: View): Maybe {
  const unseen = unseenIn(better).once;
  const shutOut = unseen & Board.of(worse.layout).playable & ~Board.of(better.layout).playable;
  const card = beyond(better, worse)
    .filter(isNatural)
    .find((kept) => below(kindOf(kept)) & shutOut);
  return card && { code: 'blocks', card };
}

function opensLess(better: View, worse: View): Maybe {
  const unseen = unseenIn(better);
  const fitting = ({ layout }: View): number => unseen.count(Board.of(layout).playable);
  return fitting(better) < fitting(worse) && { code: 'opensLess' };
}

function fitsOnAPile(position: Position, card: Natural): boolean {
  return (Board.of(position.layout).open & kindOf(card)) !== 0;
}

function needsGap(view: View, line: readonly Move[], worse: View): Maybe {
  for (const [index, move] of line.entries()) {
    const now = viewAfterLine(view, line.slice(0, index));
    const card = move.kind === 'play' && now.layout[move.to].length === 0 && cardOf(move.face);
    if (card && isNatural(card) && worse.hand.includes(card) && !fitsOnAPile(now, card)) {
      return { code: 'needsGap', card };
    }
  }
  return false;
}

function hasPileMove({ layout }: Position): boolean {
  return Boolean(pileStep(Board.of(layout)));
}

/** Why to play `line` and end the turn, and not `other`. */
export function reasonOver(view: View, line: readonly Move[], other: readonly Move[]): Reason {
  const [better, worse] = [viewAfterLine(view, line), viewAfterLine(view, other)];
  if (better.hand.length === 0) return { code: 'out' };
  const shed = worse.hand.length - better.hand.length;
  return (
    (withheldKingFine(worse) > withheldKingFine(better) && { code: 'fine' }) ||
    (cornersRewarded(view, line) > cornersRewarded(view, other) && { code: 'corner' }) ||
    costly(view.rules, beyond(worse, better)) ||
    (hasGap(worse.layout) && !hasGap(better.layout) && { code: 'fillsGap' }) ||
    (hasPileMove(worse) && !hasPileMove(better) && shed >= 0 && { code: 'takesPileMove' }) ||
    (owesFee(worse) && !owesFee(better) && { code: 'fee' }) ||
    blocks(better, worse) ||
    (beyond(better, worse).includes(JOKER) && { code: 'keepsJoker' }) ||
    needsGap(view, line, worse) ||
    (shed > 0 && { code: 'sheds', count: shed }) ||
    opensLess(better, worse) || { code: 'playouts' }
  );
}

function leadsOn(move: Move, rest: readonly Move[]): Maybe {
  const next = rest.find(
    (later) => later.to === move.to || ('from' in later && later.from === move.to),
  );
  if (next?.to !== move.to) return false;
  return next.kind === 'pile' ? { code: 'bridges' } : { code: 'leadsOn', card: next.face };
}

/** Why to make `move`, and then the `rest` of the turn. */
export function reasonToMove(view: View, move: Move, rest: readonly Move[]): Reason {
  if (viewAfterLine(view, [move, ...rest]).hand.length === 0) return { code: 'out' };
  if (cornersRewarded(view, [move]) > 0) return { code: 'corner' };
  if (move.kind === 'pile') return { code: 'makesGap' };
  const card = cardOf(move.face);
  const isGap = view.layout[move.to].length === 0 && !isCorner(move.to);
  const duty = dutyOf(view);
  const isDuty =
    duty?.kind !== 'gap' && duty?.moves.some((due) => 'face' in due && due.face === card);
  return (
    (isDuty && { code: 'duty' }) ||
    costly(view.rules, [card]) ||
    leadsOn(move, rest) ||
    (isGap && isNatural(card) && !fitsOnAPile(view, card) && { code: 'needsGap', card }) ||
    (isGap && { code: 'fillsGap' }) ||
    (owesFee(view) && { code: 'fee' }) || { code: 'sheds', count: 1 }
  );
}

/** Why to end the turn here: what is wrong with each move that is left. */
export function reasonToEnd(view: View): Reason {
  const moves = legalMoves(view);
  if (moves.length === 0) return { code: 'stuck' };
  const facts = moves.map((move) => viewAfter(view, move));
  return (
    facts.map((worse) => blocks(view, worse)).find(Boolean) ||
    (view.hand.includes(JOKER) && { code: 'keepsJoker' }) ||
    (facts.every((worse) => opensLess(view, worse)) && { code: 'opensLess' }) || {
      code: 'playouts',
    }
  );
}
