// Animation is the difference of two positions: measure the cards, let React draw, measure again.
import { range, seatOnTurn, seatsOf, type View } from '@kings-corner/rules';
import { type Flight, fly, type Spot, spotOf, tiltOf, toss } from './flight.ts';

const OWN_MS = 220;
const OTHERS_MS = 480;
const DEAL_GAP_MS = 45;
/** Moves that arrive together are shown one after another. */
const MOVE_GAP_MS = 260;
const BACKS_DEALT = 2;
const MOST_CHIPS = 6;
const SEAT_CARD_PX = 26;

interface Seen {
  readonly card: HTMLElement;
  readonly spot: Spot;
  /** Where the layout has it, whether or not it has arrived. */
  readonly home: Spot;
  readonly slot: HTMLElement;
}

export type Measures = ReadonlyMap<string, Seen>;

export function measure(root: HTMLElement): Measures {
  const measures = new Map<string, Seen>();
  for (const slot of root.querySelectorAll<HTMLElement>('[data-card]')) {
    const card = slot.querySelector<HTMLElement>('.card');
    // A dragged card comes last, and so counts in place of the one that it left behind.
    const id = slot.dataset.id ?? '';
    if (card) measures.set(id, { card, slot, spot: spotOf(card), home: spotOf(slot) });
  }
  return measures;
}

function anchor(root: HTMLElement, selector: string): Spot | null {
  const element = root.querySelector<HTMLElement>(selector);
  return element && spotOf(element);
}

function seatSpot(root: HTMLElement, seat: number | null): Spot | null {
  const spot = anchor(root, `[data-seat="${seat}"]`);
  return spot && { ...spot, width: SEAT_CARD_PX };
}

/** Reads all before it writes any, so that the page is laid out once. */
function launch(flights: readonly Omit<Flight, 'to' | 'tilt'>[]): void {
  for (const { card } of flights) for (const running of card.getAnimations()) running.cancel();
  const planned = flights.map((flight) => ({
    ...flight,
    to: spotOf(flight.card),
    tilt: tiltOf(flight.card),
  }));
  planned.forEach(fly);
}

/** Face-down cards from the stock to each seat whose cards are not on show. */
function tossCards(root: HTMLElement, counts: readonly number[]): void {
  const stock = anchor(root, '[data-anchor=stock]');
  const hidden = counts.map((_, seat) =>
    root.querySelector(`[data-seat="${seat}"] [data-card]`) ? null : seatSpot(root, seat),
  );
  for (const [seat, to] of hidden.entries()) {
    if (!stock || !to) continue;
    for (const card of range(Math.max(0, counts[seat] ?? 0))) {
      toss('card card-back', root, stock, to, (card * 2 + seat / 3) * DEAL_GAP_MS);
    }
  }
}

function tossChips(root: HTMLElement, was: View, view: View): void {
  // Not `was.turn`, which the mover's own page has already passed on.
  const mover = seatOnTurn(was.seating, was.dealer, was.turns.length - 1);
  const pot = anchor(root, '[data-anchor=pot]');
  for (const [team, total] of view.totals.entries()) {
    const gain = total - (was.totals[team] ?? total);
    const seats = seatsOf(view.seating, team);
    const seat = gain !== 0 && seatSpot(root, seats.find((one) => one === mover) ?? team);
    if (!pot || !seat) continue;
    for (const chip of range(Math.min(Math.abs(gain), MOST_CHIPS))) {
      if (gain < 0) toss('chip', root, seat, pot, chip * 80);
      else toss('chip', root, pot, seat, 500 + chip * 80);
    }
  }
}

export function animateDeal(root: HTMLElement, view: View): void {
  const from = anchor(root, '[data-anchor=stock]');
  if (!from) return;
  const cards = [...measure(root).values()];
  launch(
    cards.map(({ card }, index) => ({ card, from, delay: index * DEAL_GAP_MS, duration: 320 })),
  );
  tossCards(
    root,
    view.handSizes.map((size) => Math.min(size, BACKS_DEALT)),
  );
}

export function animateChange(root: HTMLElement, before: Measures, was: View, view: View): void {
  const stock = anchor(root, '[data-anchor=stock]');
  const player = seatSpot(root, was.turn);
  const duration = was.turn === view.seat || was === view ? OWN_MS : OTHERS_MS;
  let arrivals = 0;
  const flights = [...measure(root)].flatMap(([id, { card, slot, home }]) => {
    const isHeld = slot.closest('[data-seat]') !== null;
    const seen = before.get(id);
    if (seen?.card === card && seen.home.x === home.x && seen.home.y === home.y) return [];
    if (seen) return { card, from: seen.spot, delay: 0, duration };
    const from = isHeld ? stock : player;
    return from
      ? { card, from, delay: Math.min(arrivals++, 5) * MOVE_GAP_MS, duration: OTHERS_MS }
      : [];
  });
  launch(flights);
  if (view.stockSize < was.stockSize) {
    tossCards(
      root,
      view.handSizes.map((size, seat) => size - (was.handSizes[seat] ?? size)),
    );
  }
  tossChips(root, was, view);
}
