// The network gives only a number, so the coach explains itself by facts about the cards in sight.
import {
  type Card,
  cardValue,
  handsCount,
  handValue,
  hasPot,
  isCorner,
  itemAt,
  JOKER,
  type Move,
  NATURALS,
  type Natural,
  PLACES,
  type Position,
  passFee,
  playedACard,
  type Rules,
  type View,
  viewAfter,
  withoutCard,
} from '@kings-corner/rules';
import { Board } from '../compact/board.ts';
import { below, kindOf } from '../compact/kinds.ts';
import { finishAfter } from '../hard/candidates.ts';
import { unseenIn } from '../hard/situation.ts';

/** Facts that a hint and a review both give. */
export type Fact =
  /** `card` would be the only place for a card that fits on it, and that an opponent may hold. */
  | { readonly code: 'blocks'; readonly card: Natural }
  /** `card` costs `amount` if it is caught in the hand. */
  | { readonly code: 'costly'; readonly card: Card; readonly amount: number }
  /** `card` has no place but the gap. */
  | { readonly code: 'needsGap'; readonly card: Natural }
  /** So many fewer cards are left in the hand. */
  | { readonly code: 'sheds'; readonly count: number }
  | { readonly code: 'out' | 'corner' | 'fee' | 'fillsGap' | 'keepsJoker' | 'opensLess' }
  /** No fact speaks for the play, only the network. */
  | { readonly code: 'judgment' };

export type Maybe<Found> = Found | false | undefined;

export function viewAfterLine(view: View, line: readonly Move[]): View {
  return line.reduce(viewAfter, view);
}

/** The cards that one hand has beyond the other. */
export function beyond(one: Position, other: Position): readonly Card[] {
  return other.hand.reduce(withoutCard, one.hand);
}

export function isNatural(card: Card): card is Natural {
  return card !== JOKER;
}

export function isIntoGap({ layout }: Position, { to }: Move): boolean {
  return layout[to].length === 0 && !isCorner(to);
}

export function owesFee({ rules, turns }: View): boolean {
  return passFee(rules) > 0 && !playedACard(itemAt(turns, -1));
}

/** Where there is a pot, a reward comes out of it. */
export function cornersRewarded(view: View, line: readonly Move[]): number {
  return hasPot(view.rules) && view.pot === 0 ? 0 : finishAfter(view, line).corners;
}

/** Of these cards the dearest, if it is worth half as much again as the average card. */
export function costly(rules: Rules, cards: readonly Card[]): Maybe<Fact> {
  const [card] = [...cards].sort((a, b) => cardValue(rules, b) - cardValue(rules, a));
  if (!card || !handsCount(rules)) return false;
  const amount = cardValue(rules, card);
  const average = handValue(rules, NATURALS) / NATURALS.length;
  return amount > 1.5 * average && { code: 'costly', card, amount };
}

/** The cards that `better` keeps, and that in `worse` lie open to an opponent's card with no other place. */
export function blockers(better: View, worse: View): Natural[] {
  const inSight = [...better.hand, ...better.partnerHands.flatMap(({ hand }) => hand)];
  const unseen = unseenIn({ ...better, hand: inSight }).once;
  const shutOut = unseen & ~Board.of(better.layout).playable;
  const tops = PLACES.map((place) => worse.layout[place].at(-1));
  return beyond(better, worse)
    .filter(isNatural)
    .filter((card) => tops.includes(card) && below(kindOf(card)) & shutOut);
}

export function opensLess(better: View, worse: View): boolean {
  const unseen = unseenIn(better);
  const fitting = ({ layout }: View): number => unseen.count(Board.of(layout).playable);
  return fitting(better) < fitting(worse);
}

/** The card that this move puts into a gap, if it fits on no pile. */
export function cardNeedingGap(position: Position, move: Move): Maybe<Natural> {
  const card = move.kind === 'play' && NATURALS.find((natural) => natural === move.face);
  const { open } = Board.of(position.layout);
  return card && isIntoGap(position, move) && (open & kindOf(card)) === 0 && card;
}
