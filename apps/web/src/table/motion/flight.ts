/** Where something is on the screen: its center, and how wide it is. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

/** A card that waits for its turn to fly is neither drawn nor laid out. */
const WAITING = { visibility: 'hidden', contentVisibility: 'hidden' };
const EASING = 'cubic-bezier(0.2, 0.7, 0.2, 1)';

export function spotOf(element: HTMLElement): Spot {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, width: element.offsetWidth };
}

/** In radians: a corner pile may lie at an angle, and its cards move in that frame. */
export function tiltOf(card: HTMLElement): number {
  const pile = card.closest('.pile');
  return (Number.parseFloat(pile ? getComputedStyle(pile).rotate : '') || 0) * (Math.PI / 180);
}

export interface Flight {
  readonly card: HTMLElement;
  readonly from: Spot;
  readonly to: Spot;
  readonly tilt: number;
  readonly delay: number;
  readonly duration: number;
}

/** Plays a card's way to where it already is, so the page is never behind the game. */
export function fly({ card, from, to, tilt, delay, duration }: Flight): void {
  const shift = `translate(${from.x - to.x}px, ${from.y - to.y}px)`;
  const start = `rotate(${-tilt}rad) ${shift} scale(${from.width / to.width})`;
  const end = 'rotate(0) translate(0, 0) scale(1)';
  card.animate({ transform: [start, end] }, { delay, duration, easing: EASING, fill: 'backwards' });
  if (delay > 0) card.animate([WAITING, WAITING], delay);
  if (Math.hypot(from.x - to.x, from.y - to.y) > to.width) {
    // It passes over other things, and a tap is meant for those.
    card.animate({ pointerEvents: ['none', 'none'] }, delay + duration);
    card.closest('.place')?.animate({ zIndex: [2, 2] }, delay + duration);
  }
}

/** Sends something that is on neither end of its way, such as a chip or a face-down card. */
export function toss(className: string, root: Element, from: Spot, to: Spot, delay: number): void {
  const token = root.appendChild(document.createElement('span'));
  token.className = `token ${className}`;
  const at = ({ x, y }: Spot): string => `calc(${x}px - 50%) calc(${y}px - 50%)`;
  const frames = { translate: [at(from), at(to)], opacity: [1, 1, 1, 0] };
  token.animate(frames, { delay, duration: 520, easing: 'ease-in-out' }).onfinish = () =>
    token.remove();
}
