// Where the piles lie, and how each one fans out. Points are measured from the board's center.
import { mapPlaces, PLACES, type Place, range } from '@kings-corner/rules';
import type { Edge } from '../../base/cards/card.tsx';
import {
  CARD_HEIGHT,
  distanceOutside,
  type Point,
  type Pose,
  radians,
  type Size,
} from '../motion/geometry.ts';

/** The narrowest card whose rank, at `RANK` of its width, is 22 px. */
const LEAST_CARD_PX = 43;
const MOST_CARD_PX = 170;
/** What shows of a pile's base, for a rank of 22 px. */
const LEAST_BASE_PX = 23.5;
const GAP_PX = 3;

// These are in card widths.
export const RANK = 0.52;
/** Between a pile and the edge of its bed. */
const MARGIN = 0.07;
const LONGEST_BED = 4.3;
const LONGEST_BANNER = 3.3;
/** How far outside a bed a drop still counts. */
const REACH = 0.6;

/** The rectangle that a pile lies in. Its base is at the `base` edge, and it grows away from there. */
export interface Bed extends Pose, Size {
  readonly base: Edge;
}

/** A cross with slanted corners, a cross with upright ones, or three rows of three. */
export type Shape = 'star' | 'cross' | 'rows';

export interface BoardGeometry {
  readonly shape: Shape;
  readonly card: number;
  readonly beds: Readonly<Record<Place, Bed>>;
  readonly stock: Pose;
  readonly pot: Pose;
}

/** A place's column and row, each -1, 0 or 1. */
function directionOf(place: Place): Point {
  const along = (less: string, more: string): number =>
    Number(place.includes(more)) - Number(place.includes(less));
  return { x: along('W', 'E'), y: along('N', 'S') };
}

/** A banner in the bottom right quarter, at whichever angle lets it be longest and miss the pot. */
function slantedBanner(card: number, half: Size, pot: Pose | null): Omit<Bed, 'base'> {
  const width = card * (1 + 2 * MARGIN);
  const inner = { x: card * (0.5 + 2 * MARGIN), y: card * (CARD_HEIGHT / 2 + 2 * MARGIN) };
  const angles = half.width > half.height * 1.4 ? [45, 50, 55] : [35, 40, 45, 50];
  const options = angles.map((angle) => {
    const [sin, cos] = [Math.sin(radians(angle)), Math.cos(radians(angle))];
    const height = Math.min(
      (half.width - inner.x - width * cos) / sin,
      (half.height - inner.y - width * sin) / cos,
      card * LONGEST_BANNER,
    );
    const x = inner.x + (width * cos + height * sin) / 2;
    const y = inner.y + (width * sin + height * cos) / 2;
    return { x, y, angle, width, height };
  });
  const isClear = (option: Pose & Size): boolean =>
    !pot ||
    distanceOutside({ x: pot.x, y: -pot.y }, { ...option, angle: -option.angle }) >
      pot.width * 0.42;
  return options.reduce((best, option) =>
    isClear(option) && option.height >= best.height ? option : best,
  );
}

/** A banner in the bottom right quarter: in the middle of what the pot leaves of it. */
function uprightBanner(card: number, arm: Size, potWidth: number): Omit<Bed, 'base'> {
  const width = card * (1 + 2 * MARGIN);
  const height = Math.min(arm.height - 2 * GAP_PX, card * LONGEST_BANNER);
  const x = width / 2 + Math.max(GAP_PX + width / 2, (arm.width - potWidth) / 2);
  const y = card * (CARD_HEIGHT / 2 + MARGIN) + 2 * GAP_PX + height / 2;
  return { x, y, angle: 0, width, height };
}

function cross(
  shape: Shape,
  card: number,
  { width, height }: Size,
  hasPot: boolean,
): BoardGeometry {
  const half = { width: width / 2, height: height / 2 };
  const across = { width: card * (1 + 2 * MARGIN), height: card * (CARD_HEIGHT + 2 * MARGIN) };
  const arm = {
    width: Math.min(half.width - across.width / 2, card * LONGEST_BED),
    height: Math.min(half.height - across.height / 2, card * LONGEST_BED),
  };
  // The pot sits in the wedge between the right arm and the banner above it.
  const potWidth = Math.max(44, card * 0.75);
  const pot = {
    x: (across.width - potWidth) / 2 + arm.width,
    y: -(across.height + potWidth) / 2,
    angle: 0,
    width: potWidth,
  };
  const corner =
    shape === 'star'
      ? slantedBanner(card, half, hasPot ? pot : null)
      : uprightBanner(card, arm, hasPot ? potWidth : 0);
  const beds = mapPlaces((place): Bed => {
    const { x, y } = directionOf(place);
    if (y === 0) {
      const at = { x: (x * (across.width + arm.width)) / 2, y: 0, angle: 0 };
      return { ...at, width: arm.width, height: across.height, base: x > 0 ? 'left' : 'right' };
    }
    const base = y > 0 ? 'top' : 'bottom';
    if (x !== 0) {
      return { ...corner, x: x * corner.x, y: y * corner.y, angle: -x * y * corner.angle, base };
    }
    const at = { x: 0, y: (y * (across.height + arm.height)) / 2, angle: 0 };
    return { ...at, width: across.width, height: arm.height, base };
  });
  return {
    shape,
    card,
    beds,
    stock: { x: 0, y: 0, angle: 0, width: card },
    pot,
  };
}

function rows(size: Size, hasPot: boolean): BoardGeometry {
  const cell = Math.max(0, size.width / 3 - GAP_PX);
  // A card takes all but the room for a base and a little of what lies between.
  const fan = Math.min(Math.max(36, cell * 0.28), cell * 0.42);
  const tallest = Math.max(0, size.height / 3 - GAP_PX) / (CARD_HEIGHT + 2 * MARGIN);
  const card = Math.floor(Math.min(tallest, (cell - fan) / (1 + 2 * MARGIN), MOST_CARD_PX));
  const width = Math.min(cell, card * LONGEST_BED);
  const height = card * (CARD_HEIGHT + 2 * MARGIN);
  const rowStep = Math.min(size.height / 3, height + card / 3);
  const potWidth = Math.max(44, Math.min(card * 0.75, width - card));
  const stock = hasPot ? Math.min(card, Math.max(width - potWidth, card * 0.7)) : card;
  return {
    shape: 'rows',
    card,
    beds: mapPlaces((place) => {
      const { x, y } = directionOf(place);
      return { x: x * (width + GAP_PX), y: y * rowStep, angle: 0, width, height, base: 'left' };
    }),
    stock: { x: hasPot ? -potWidth / 2 - 2 : 0, y: 0, angle: 0, width: stock },
    pot: { x: stock / 2 + 2, y: 0, angle: 0, width: potWidth },
  };
}

/** The board that each cross needs, in card widths. */
const SPANS = { star: { width: 6.7, height: 6.45 }, cross: { width: 5.05, height: 6.05 } };
/** With less than this a cross is too small to read. The table never gives it less: see table.css. */
const LEAST_CROSS_PX = { width: 276, height: 260 };

export function boardGeometry(size: Size, shape: Shape, hasPot: boolean): BoardGeometry {
  const { width, height } = size;
  if (shape === 'rows' || width < LEAST_CROSS_PX.width || height < LEAST_CROSS_PX.height) {
    return rows(size, hasPot);
  }
  const span = SPANS[shape];
  const card = Math.floor(Math.min(width / span.width, height / span.height, MOST_CARD_PX));
  return cross(shape, Math.max(LEAST_CARD_PX, card), size, hasPot);
}

export interface Fan {
  /** Each card's center, from the center of the bed and turned with it. */
  readonly cards: readonly Point[];
  /** How much shows of the base, and of each card between it and the top. */
  readonly baseShown: number;
  readonly middleShown: number;
  /** The whole pile, or the room for one card in an empty place. */
  readonly outline: Point & Size;
  /** The middle of what is left of the bed, if there is room for a word. */
  readonly free: Point | null;
}

export function fanOut(bed: Bed, card: number, count: number): Fan {
  const isAcross = bed.base === 'left' || bed.base === 'right';
  const outward = bed.base === 'left' || bed.base === 'top' ? 1 : -1;
  const room = (isAcross ? bed.width : bed.height) - 2 * MARGIN * card;
  const cardLength = isAcross ? card : card * CARD_HEIGHT;
  const at = (along: number): Point => {
    const offset = outward * (along - room / 2);
    return isAcross ? { x: offset, y: 0 } : { x: 0, y: offset };
  };
  const spare = room - cardLength;
  // The base gives way to the cards that lie on it, for as long as it is easy to read.
  const share = Math.max(spare / Math.max(1, count - 1), card * 0.36, LEAST_BASE_PX);
  const baseShown = Math.min(share, card * (RANK + 0.03), spare * 0.9);
  const loosest = card * (isAcross ? 0.42 : 0.36);
  const middleShown = Math.min(loosest, (spare - baseShown) / Math.max(1, count - 2));
  const startOf = (index: number): number =>
    index < 1 ? 0 : baseShown + (index - 1) * middleShown;
  const length = startOf(count - 1) + cardLength;
  return {
    cards: range(count).map((index) => at(startOf(index) + cardLength / 2)),
    baseShown,
    middleShown,
    outline: {
      ...at(length / 2),
      width: isAcross ? length : card,
      height: isAcross ? card * CARD_HEIGHT : length,
    },
    free: room - length >= card * (isAcross ? 1.1 : 0.6) ? at((room + length) / 2) : null,
  };
}

/**
 * The place at or nearest to a point. Whether a card fits there has no say, or a card would go
 * somewhere that the player did not choose. Nothing goes on the stock.
 */
export function placeAt({ beds, card, stock }: BoardGeometry, point: Point): Place | null {
  const toStock = distanceOutside(point, { ...stock, height: card * CARD_HEIGHT });
  const [nearest] = PLACES.map((place) => ({ place, away: distanceOutside(point, beds[place]) }))
    .filter(({ away }) => away < Math.min(toStock, card * REACH))
    .sort((a, b) => a.away - b.away);
  return nearest?.place ?? null;
}
