// Cards are drawn where they belong at once, and then play their way there from where they were.
// So the page is never behind the game, and motion never holds up a touch.
import { hasPot, range, seatOnTurn, type View } from '@kings-corner/rules';
import type { Piece } from '../../base/cards/pieces.ts';
import { distance, minus, type Pose, turned } from './geometry.ts';

const OWN_MS = 240;
const OTHERS_MS = 460;
const DEAL_MS = 340;
const DEAL_GAP_MS = 55;
/** Moves that arrive together are shown one after another. */
const MOVE_GAP_MS = 280;
const MOST_IN_LINE = 6;
const BACKS_DEALT = 2;
const MOST_CHIPS = 6;
/** A pile that closes up by less than this just does so. */
const LEAST_FLIGHT_PX = 8;
/** The share of a long flight after which the card is over its place, and settles. */
const ARRIVAL = 0.78;
const EASING = 'cubic-bezier(0.2, 0.7, 0.2, 1)';

export type Landmark = 'stock' | 'pot' | `seat ${number}`;

interface Lying {
  readonly piece: Piece;
  readonly element: HTMLElement;
  readonly pose: Pose;
}

interface Timing {
  readonly delay: number;
  readonly duration: number;
}

/** A hidden page draws no frames, and would play all that it had missed on its return. */
function isStill(): boolean {
  return document.hidden || matchMedia('(prefers-reduced-motion: reduce)').matches;
}

function isJustDealt({ turns }: View): boolean {
  return turns.length === 1 && turns[0]?.moves.length === 0;
}

/** Makes a card that lies at `pose` seem to be at `other`. */
function transformTo(other: Pose, pose: Pose): string {
  const { x, y } = turned(minus(other, pose), -pose.angle);
  return `translate(${x}px, ${y}px) rotate(${other.angle - pose.angle}deg) scale(${other.width / pose.width})`;
}

function fly({ element, pose }: Lying, from: Pose, timing: Timing, isNew: boolean): void {
  const start = transformTo(from, pose);
  const isFar = distance(from, pose) > pose.width * 1.5;
  // From afar it comes in a little above the felt, and settles.
  const path = isFar
    ? [start, 'translate(0, 0) rotate(0) scale(1.07)', 'translate(0, 0) rotate(0) scale(1)']
    : [start, 'translate(0, 0) rotate(0) scale(1)'];
  const frames = path.map((transform, index) => ({
    transform,
    easing: EASING,
    ...(isFar && index === 1 && { offset: ARRIVAL }),
  }));
  const flight = element.animate(frames, { ...timing, fill: 'backwards' });
  if (isNew && timing.delay > 0) element.animate({ opacity: [0, 0] }, timing.delay);
  const holder = element.parentElement;
  if (isFar && holder) {
    holder.style.zIndex = '3';
    flight.onfinish = () => holder.style.removeProperty('z-index');
  }
}

export class Flights {
  /** Holds what flies without being on either end of its way: chips, and cards face down. */
  layer: HTMLElement | null = null;
  readonly landmarks = new Map<Landmark, Pose>();
  private readonly lying = new Map<string, Lying>();
  /** What the page has just drawn. Null is a card that it has taken away. */
  private readonly changes = new Map<string, Lying | null>();
  private readonly drops = new Map<string, Pose>();
  private view: View | null = null;
  private was: View | null = null;
  private deal: string | null = null;

  place(id: string, lying: Lying | null): void {
    this.changes.set(id, lying);
    queueMicrotask(() => this.launch());
  }

  /** A dragged card goes on from where it was let go, even if only back to where it lay. */
  drop(id: string, pose: Pose): void {
    this.drops.set(id, pose);
    queueMicrotask(() => this.launch());
  }

  /** Called with each position, before the cards that it moved are launched. */
  show(view: View, deal: string | null): void {
    if (deal !== this.deal) this.lying.clear();
    this.was = deal === this.deal ? this.view : null;
    [this.view, this.deal] = [view, deal];
    if (this.was && !isStill()) this.tossGains(this.was, view);
  }

  private launch(): void {
    const { view, changes, drops, lying } = this;
    if (!view || changes.size + drops.size === 0) return;
    const before = new Map(lying);
    for (const [id, now] of changes) {
      if (now) lying.set(id, now);
      else lying.delete(id);
    }
    const moved = [...new Set([...changes.keys(), ...drops.keys()])].flatMap(
      (id) => lying.get(id) ?? [],
    );
    if (!isStill()) {
      // The hand is drawn a moment after the piles, once its space has been measured.
      const dealt = isJustDealt(view) ? moved.filter(({ piece }) => !before.has(piece.id)) : [];
      if (dealt.length > 0) this.flyDeal(view, dealt, before.size);
      // After a reload in mid-round the cards are simply there.
      else if (before.size > 0) this.flyMoves(view, moved, before);
    }
    changes.clear();
    drops.clear();
  }

  private flyDeal(view: View, cards: readonly Lying[], dealtBefore: number): void {
    const stock = this.landmarks.get('stock');
    if (!stock) return;
    for (const [index, card] of cards.entries()) {
      fly(card, stock, { delay: (dealtBefore + index) * DEAL_GAP_MS, duration: DEAL_MS }, true);
    }
    const backs = view.handSizes.map((size) => Math.min(size, BACKS_DEALT));
    if (dealtBefore === 0) this.tossBacks(view, backs);
  }

  private flyMoves(view: View, cards: readonly Lying[], before: Map<string, Lying>): void {
    const hasTraveled = ({ piece }: Lying): boolean =>
      before.get(piece.id)?.piece.step !== piece.step;
    const steps = [...new Set(cards.filter(hasTraveled).map(({ piece }) => piece.step))];
    steps.sort((a, b) => a - b);
    const isOwn = (this.was ?? view).turn === view.seat && view.seat !== null;
    for (const card of cards) {
      const { id, playedBy, step } = card.piece;
      const seen = this.drops.get(id) ?? before.get(id)?.pose;
      const start = seen ?? this.landmarks.get(playedBy === null ? 'stock' : `seat ${playedBy}`);
      if (!start || distance(start, card.pose) < LEAST_FLIGHT_PX) continue;
      const inLine = hasTraveled(card) ? Math.min(steps.indexOf(step), MOST_IN_LINE) : 0;
      const timing = { delay: inLine * MOVE_GAP_MS, duration: isOwn ? OWN_MS : OTHERS_MS };
      fly(card, start, timing, !seen);
      if (hasTraveled(card) && card.piece.isEnthroned) this.hail(card.pose, timing);
    }
  }

  private token(className: string, { x, y, width }: Pose): HTMLElement {
    const token = document.createElement('span');
    token.className = `token ${className}`;
    Object.assign(token.style, { left: `${x}px`, top: `${y}px`, fontSize: `${width}px` });
    this.layer?.append(token);
    return token;
  }

  /** A burst of gold as a king lands in a corner. */
  private hail(at: Pose, { delay, duration }: Timing): void {
    const burst = this.token('burst', at);
    const frames = { scale: [0.3, 1, 1.15], rotate: ['0deg', '25deg'], opacity: [1, 1, 0] };
    const timing = { delay: delay + duration * 0.6, duration: 850, easing: 'ease-out' };
    burst.animate(frames, timing).onfinish = () => burst.remove();
  }

  private toss(className: string, from: Landmark, to: Landmark, delay: number): void {
    const [start, end] = [this.landmarks.get(from), this.landmarks.get(to)];
    if (!start || !end) return;
    const token = this.token(className, className === 'chip' ? { ...start, width: 16 } : start);
    const { x, y } = minus(end, start);
    const frames = { translate: ['0 0', `${x}px ${y}px`], scale: [1, 0.6], opacity: [1, 1, 1, 0] };
    token.animate(frames, { delay, duration: 520, easing: 'ease-in-out' }).onfinish = () =>
      token.remove();
  }

  /** Face-down cards from the stock to each seat but the viewer's. */
  private tossBacks(view: View, counts: readonly number[]): void {
    for (const [seat, count] of counts.entries()) {
      for (const card of range(seat === view.seat ? 0 : Math.max(0, count))) {
        const delay = (card * counts.length + seat) * DEAL_GAP_MS;
        this.toss('card card-back', 'stock', `seat ${seat}`, delay);
      }
    }
  }

  private tossGains(was: View, view: View): void {
    if (view.stockSize < was.stockSize) {
      this.tossBacks(
        view,
        view.handSizes.map((size, seat) => size - (was.handSizes[seat] ?? size)),
      );
    }
    if (!hasPot(view.rules) || view.pot === was.pot) return;
    const mover = seatOnTurn(was.seating, was.dealer, was.turns.length - 1);
    for (const chip of range(Math.min(Math.abs(view.pot - was.pot), MOST_CHIPS))) {
      if (view.pot > was.pot) this.toss('chip', `seat ${mover}`, 'pot', chip * 80);
      else this.toss('chip', 'pot', `seat ${mover}`, OTHERS_MS + chip * 80);
    }
  }
}
