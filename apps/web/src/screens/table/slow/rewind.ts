// Earlier positions of a round, worked out backwards from what one seat knows of it now.
import { positionAtTurn } from '@kings-corner/protocol';
import {
  type Card,
  cardOf,
  historyOf,
  itemAt,
  range,
  type SeenTurn,
  seatOnTurn,
  sum,
  type TurnEvent,
  type View,
  withCards,
  withoutCard,
} from '@kings-corner/rules';

/** How long each position stays on show. */
export const STEP_MS = 1100;

type Deed = TurnEvent & { readonly seat: number };

function deedsIn(view: View): Deed[] {
  return historyOf(view).flatMap(({ seat, events }) => events.map((event) => ({ ...event, seat })));
}

function playedIn(deed: Deed): Card[] {
  return deed.kind === 'moved' && 'face' in deed.move ? [cardOf(deed.move.face)] : [];
}

function drawnIn(deed: Deed): readonly (Card | null)[] {
  return deed.kind === 'drew' ? deed.cards : [];
}

/** The view when the log was `turns`. The scores stay as they are now. */
function viewWhen(view: View, turns: readonly SeenTurn[]): View {
  const then = { ...view, turns, turn: seatOnTurn(view.seating, view.dealer, turns.length - 1) };
  const later = deedsIn(view).slice(deedsIn(then).length);
  const of = (seat: number | null): Deed[] => later.filter((deed) => deed.seat === seat);
  const handThen = (seat: number | null, hand: readonly Card[]): readonly Card[] =>
    of(seat)
      .flatMap(drawnIn)
      .filter((card) => card !== null)
      .reduce(withoutCard, withCards(hand, of(seat).flatMap(playedIn)));
  const fromStock = later.map((deed) => (deed.kind === 'cornered' ? 1 : drawnIn(deed).length));
  return {
    ...then,
    layout: later.find((deed) => 'layout' in deed)?.layout ?? view.layout,
    hand: handThen(view.seat, view.hand),
    partnerHands: view.partnerHands.map(({ seat, hand }) => ({ seat, hand: handThen(seat, hand) })),
    handSizes: view.handSizes.map(
      (size, seat) =>
        size + sum(of(seat).map((deed) => playedIn(deed).length - drawnIn(deed).length)),
    ),
    stockSize: view.stockSize + sum(fromStock),
  };
}

export function viewAt(view: View, position: number): View {
  const turn =
    range(view.turns.length).findLast((one) => positionAtTurn(view, one) <= position) ?? 0;
  const { moves, drawn } = itemAt(view.turns, turn);
  const begun = {
    moves: moves.slice(0, position - positionAtTurn(view, turn)),
    drawn: view.rules.draw === 'start' ? drawn : [],
  };
  return viewWhen(view, [...view.turns.slice(0, turn), begun]);
}
