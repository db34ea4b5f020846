import type { Action } from './actions.ts';
import { type Card, cardOf, isKing } from './cards.ts';
import { cornersDrawnKings, layoutAfterTurns, waysToCorners } from './drawn-kings.ts';
import { itemAt } from './lists.ts';
import type { Turn } from './moves.ts';
import { type Seating, seatAfter, seatOnTurn, seatsOf, teamOf } from './seating.ts';
import { type Ending, type Game, type Payment, roundNumber, turnOf } from './state.ts';
import { makeMove, type TurnState, undoMove } from './turn.ts';

/** A turn as one viewer knows it: a drawn card that they did not see is null. */
export type SeenTurn = Turn<Card | null>;

interface PartnerHand {
  readonly seat: number;
  readonly hand: readonly Card[];
}

/** All that one seat may know of a round in play. A watcher has no seat and no hand. */
export interface View extends TurnState<Card | null> {
  readonly seating: Seating;
  readonly seat: number | null;
  readonly roundNumber: number;
  readonly dealer: number;
  /** Null once the round has ended. */
  readonly turn: number | null;
  /** Empty unless `openPartners` is on. */
  readonly partnerHands: readonly PartnerHand[];
  readonly handSizes: readonly number[];
  readonly totals: readonly number[];
  readonly pot: number;
}

/** What everyone may see once a round has ended. */
export type RoundResult = Ending & {
  readonly hands: readonly (readonly Card[])[];
  readonly payments: readonly Payment[];
};

export function handOf(game: Game, seat: number | null): readonly Card[] {
  return seat === null ? [] : itemAt(game.round.hands, seat);
}

/** The other seats whose cards this one may see. */
function openSeats({ rules, seating }: Game, seat: number | null): number[] {
  if (seat === null || !rules.openPartners) return [];
  return seatsOf(seating, teamOf(seating, seat)).filter((other) => other !== seat);
}

export function partnerHandsOf(game: Game, seat: number | null): PartnerHand[] {
  return openSeats(game, seat).map((partner) => ({ seat: partner, hand: handOf(game, partner) }));
}

/** The draw of turn `number` as the whole table saw it: only a king that went to a corner shows. */
function publicDraw(
  { rules, opening, turns }: Pick<View, 'rules' | 'opening' | 'turns'>,
  number: number,
): (Card | null)[] {
  const { moves, drawn } = itemAt(turns, number);
  // Going through the round again is too much work for every draw.
  if (!cornersDrawnKings(rules) || !drawn.some((card) => card && isKing(card)))
    return drawn.map(() => null);
  const untilDraw = [...turns.slice(0, number), { moves, drawn: [] }];
  const layout = layoutAfterTurns(rules, opening, untilDraw);
  return waysToCorners(rules, layout, drawn).map((way) => way && cardOf(way.face));
}

/** The round's turns from number `from` on, as a seat saw them. */
export function turnsSeen(game: Game, seat: number | null, from: number): SeenTurn[] {
  const { rules, seating, round } = game;
  const played = { rules, opening: round.deal.layout, turns: round.turns };
  const inSight = [seat, ...openSeats(game, seat)];
  return round.turns.slice(from).map((turn, index) => {
    const isSeen = inSight.includes(seatOnTurn(seating, round.deal.dealer, from + index));
    return isSeen ? turn : { moves: turn.moves, drawn: publicDraw(played, from + index) };
  });
}

export function viewOf(game: Game, seat: number | null): View {
  const { round } = game;
  return {
    rules: game.rules,
    seating: game.seating,
    seat,
    roundNumber: roundNumber(game),
    dealer: round.deal.dealer,
    turn: turnOf(game),
    opening: round.deal.layout,
    layout: round.layout,
    turns: turnsSeen(game, seat, 0),
    hand: handOf(game, seat),
    partnerHands: partnerHandsOf(game, seat),
    handSizes: round.hands.map((hand) => hand.length),
    stockSize: round.stock.length,
    totals: game.totals,
    pot: game.pot,
  };
}

/** A seat's view, less all that a watcher would not know. */
export function watchersView(view: View): View {
  const turns = view.turns.map(({ moves }, number) => ({ moves, drawn: publicDraw(view, number) }));
  return { ...view, seat: null, hand: [], partnerHands: [], turns };
}

export function resultOf({ round }: Game): RoundResult | null {
  return round.ending && { ...round.ending, hands: round.hands, payments: round.payments };
}

/** The seat that plays after the one on turn. */
export function nextSeat({ seating, turn }: View): number | null {
  return turn === null ? null : seatAfter(seating, turn);
}

/** The view after the viewer's own legal action. Draws, scores and a block are not predicted. */
export function viewAfter(view: View, action: Action): View {
  if (action.kind === 'end') return { ...view, turn: nextSeat(view) };
  const change = action.kind === 'undo' ? undoMove(view) : makeMove(view, action);
  const handSizes = view.handSizes.map((size, seat) =>
    seat === view.seat ? change.hand.length : size,
  );
  return { ...view, ...change, handSizes, turn: change.hand.length > 0 ? view.turn : null };
}
