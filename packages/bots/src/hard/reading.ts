import {
  cardOf,
  historyOf,
  itemAt,
  range,
  sum,
  type TurnEvent,
  type View,
} from '@kings-corner/rules';
import { Board } from '../compact/board.ts';
import { type CompactCard, compactCard } from '../compact/hand.ts';
import { ALL_KINDS, KINGS, type Kinds } from '../compact/kinds.ts';
import { isOpponent } from '../turn.ts';

/** What a seat's play so far says about its hand. */
export interface Reading {
  /** For each card in the hand, oldest first, the kinds that it is taken not to be. */
  readonly ruledOut: readonly Kinds[];
  readonly holdsBack: boolean;
}

/** Something that the whole table saw a player do. */
type Clue =
  | { readonly type: 'drew' }
  | { readonly type: 'played'; readonly card: CompactCard }
  | { readonly type: 'ended'; readonly playable: Kinds };

function cluesIn(event: TurnEvent): Clue[] {
  if (event.kind === 'drew') return event.cards.map(() => ({ type: 'drew' }));
  if (event.kind === 'ended') return [{ type: 'ended', playable: Board.of(event.layout).playable }];
  if (event.kind === 'cornered') return [];
  const { move } = event;
  return move.kind === 'pile' ? [] : [{ type: 'played', card: compactCard(cardOf(move.face)) }];
}

/** Each seat's clues from this round, in the order they came. */
function cluesBySeat(view: View): Clue[][] {
  const history = historyOf(view);
  return view.handSizes.map((_, seat) =>
    history.flatMap((turn) => (turn.seat === seat ? turn.events.flatMap(cluesIn) : [])),
  );
}

/**
 * What each card now held cannot be, if the player never keeps a card of `playsAtOnce` that has a
 * place. Null when their moves show that they do.
 */
function ruleOut(clues: readonly Clue[], handSize: number, playsAtOnce: Kinds): Kinds[] | null {
  const gained = sum(clues.map(({ type }) => ({ drew: 1, played: -1, ended: 0 })[type]));
  let cards = range(handSize - gained).map((): Kinds => 0);
  for (const clue of clues) {
    if (clue.type === 'drew') cards.push(0);
    else if (clue.type === 'ended') {
      cards = cards.map((kinds) => kinds | (clue.playable & playsAtOnce));
      if (cards.includes(ALL_KINDS)) return null;
    } else {
      // Take it to be the oldest card that fits the clues: newer cards have less ruled out.
      const index = cards.findIndex((kinds) => (kinds & clue.card) === 0);
      if (index === -1) return null;
      cards.splice(index, 1);
    }
  }
  return cards;
}

/**
 * By seat, from the public history alone. An opponent is taken to play all they can until a move
 * shows otherwise. A partner is taken to hold back, where the rules allow it.
 */
export function readHands(view: View): Reading[] {
  return cluesBySeat(view).map((clues, seat) => {
    const handSize = itemAt(view.handSizes, seat);
    const mayBeEager = isOpponent(view, seat) || view.rules.mustPlay === 'all';
    const ifEager = mayBeEager && ruleOut(clues, handSize, ALL_KINDS);
    if (ifEager) return { ruledOut: ifEager, holdsBack: false };
    const ruledOut = ruleOut(clues, handSize, KINGS) ?? range(handSize).map(() => 0);
    return { ruledOut, holdsBack: true };
  });
}
