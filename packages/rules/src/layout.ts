import { ACE, type Face, fitsOn, rankOf } from './cards.ts';
import { itemAt } from './lists.ts';

export const SIDES = ['N', 'E', 'S', 'W'] as const;
export const CORNERS = ['NE', 'SE', 'SW', 'NW'] as const;
export const PLACES = [...SIDES, ...CORNERS] as const;

export type Place = (typeof PLACES)[number];
/** Base first, top last. */
export type Pile = readonly Face[];
export type Layout = Readonly<Record<Place, Pile>>;

export function mapPlaces<T>(valueAt: (place: Place) => T): Record<Place, T> {
  return {
    N: valueAt('N'),
    E: valueAt('E'),
    S: valueAt('S'),
    W: valueAt('W'),
    NE: valueAt('NE'),
    SE: valueAt('SE'),
    SW: valueAt('SW'),
    NW: valueAt('NW'),
  };
}

export const EMPTY_LAYOUT: Layout = mapPlaces(() => []);

export function isCorner(place: Place): boolean {
  return place.length === 2;
}

export function hasGap(layout: Layout): boolean {
  return SIDES.some((side) => layout[side].length === 0);
}

export function emptyCorners(layout: Layout): Place[] {
  return CORNERS.filter((corner) => layout[corner].length === 0);
}

/** A corner starts with a king, so it is complete once it ends in an ace. */
export function isCompleteCorner(layout: Layout, place: Place): boolean {
  const top = layout[place].at(-1);
  return isCorner(place) && top !== undefined && rankOf(top) === ACE;
}

export function isRun(pile: Pile): boolean {
  return pile.slice(1).every((face, index) => fitsOn(face, itemAt(pile, index)));
}
