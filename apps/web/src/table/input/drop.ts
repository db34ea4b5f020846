import { PLACES, type Place } from '@kings-corner/rules';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** How far outside a legal place a drop still counts, as a share of the place's shorter side. */
const FORGIVENESS = 0.4;

function distance({ x, y }: Point, box: DOMRect): number {
  return Math.hypot(
    Math.max(box.left - x, 0, x - box.right),
    Math.max(box.top - y, 0, y - box.bottom),
  );
}

/**
 * The legal place at or near a point; failing that, the illegal one that it is right on.
 * A pile that is dropped on its `source` has been put back.
 */
export function placeAt(point: Point, legal: readonly Place[], source?: Place): Place | null {
  const nearestFirst = PLACES.flatMap((place) => {
    const box = document.querySelector(`main [data-place="${place}"]`)?.getBoundingClientRect();
    return box ? { place, away: distance(point, box) / Math.min(box.width, box.height) } : [];
  }).sort((a, b) => a.away - b.away);
  const forgiven = nearestFirst.find(({ place, away }) =>
    place === source ? away === 0 : legal.includes(place) && away < FORGIVENESS,
  );
  return (forgiven ?? nearestFirst.find(({ away }) => away === 0))?.place ?? null;
}

/** The position in the hand that a point is over. */
export function handIndexAt(point: Point): number | null {
  const hand = document.querySelector('.hand');
  if (!hand || distance(point, hand.getBoundingClientRect()) > 0) return null;
  const away = [...hand.querySelectorAll('button')].map((card) =>
    distance(point, card.getBoundingClientRect()),
  );
  return away.indexOf(Math.min(...away));
}
