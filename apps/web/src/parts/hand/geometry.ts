// Where the cards of a hand lie. Points are measured from the top left of the hand's space.
import { range } from '@kings-corner/rules';
import {
  type Box,
  CARD_HEIGHT,
  COUNTED_PIPS_PX,
  distanceOutside,
  type Point,
  type Size,
} from '../motion/geometry.ts';

/** How much of each card shows, across and down: the roomiest first. */
const GRIPS = {
  /** Whole cards. */
  large: { step: 58, rowStep: 92 },
  finger: { step: 44, rowStep: 44 },
  /** Still enough for an index with a rank of 22 px. */
  tight: { step: 36, rowStep: 32 },
};
/** The narrowest that a card may be, and so the room that the last one of a row needs. */
const LEAST_CARD = 50;
/** Room above the cards for a chosen one to rise into. */
const LIFT = 11;
/** Between rows of whole cards. */
const ROW_GAP = 5;
/** A hand of up to this many keeps one size, so that a move restyles no card but the one played. */
const USUAL_HAND = 7;
/** In ranks: the width of the widest index, a ten and its pip. */
const INDEX_WIDTH = 1.62;

export interface HandSpace extends Size {
  /** Whether cards must keep a finger's width apart, even if that takes a third row. */
  readonly isForFingers: boolean;
  /** For Easy view: upright, with one large pip, and as far apart as there is room for. */
  readonly isLarge: boolean;
}

/** The part of a card that shows, and how it leans. */
interface Held extends Box {
  readonly angle: number;
}

export interface HandGeometry {
  readonly rows: number;
  readonly columns: number;
  readonly card: number;
  readonly rank: number;
  /** How much of a covered card's width shows. */
  readonly step: number;
  /** How much of each card's height shows: all of it, a square, or only its index. */
  readonly shows: 'whole' | 'square' | 'index';
  readonly countsPips: boolean;
  /** The least height that these rows need. */
  readonly height: number;
  readonly cards: readonly Held[];
}

function rowsFor(count: number, width: number, step: number): number {
  return Math.max(1, Math.ceil(count / Math.max(1, Math.floor((width - LEAST_CARD) / step) + 1)));
}

function gripFor(count: number, space: HandSpace): typeof GRIPS.tight {
  const { width, height, isForFingers, isLarge } = space;
  const largeRows = Math.min(2, (height - LIFT) / GRIPS.large.rowStep);
  if (isForFingers && isLarge && rowsFor(count, width, GRIPS.large.step) <= largeRows)
    return GRIPS.large;
  return isForFingers && rowsFor(count, width, GRIPS.finger.step) <= 3 ? GRIPS.finger : GRIPS.tight;
}

/** The largest cards that fit, in rows that bow like a hand that is held. */
export function handGeometry(count: number, space: HandSpace): HandGeometry {
  const { width } = space;
  const grip = gripFor(count, space);
  const rows = rowsFor(count, width, grip.step);
  const columns = Math.max(1, Math.ceil(count / rows));
  // Large cards take only room that is there, or the hand could never shrink again.
  const height = grip === GRIPS.large ? 0 : rows * grip.rowStep + LIFT;
  const rowStep = (Math.max(height, space.height) - LIFT) / rows;
  const gaps = Math.max(columns, grip === GRIPS.large ? 5 : USUAL_HAND) - 1;
  // Of several rows only the top of each card shows, and the last row tucks under the rail.
  const isWhole = rows === 1 || grip === GRIPS.large;
  const tallest = isWhole ? (rowStep - (rows - 1) * ROW_GAP) / CARD_HEIGHT : rowStep * 1.4;
  const widest = Math.min(width / (1 + 0.72 * gaps), width - gaps * grip.step);
  const card = Math.floor(Math.max(LEAST_CARD, Math.min(tallest, widest)));
  const step = Math.max(
    grip.step,
    Math.min(card * (space.isLarge ? 1.05 : 0.86), (width - card) / gaps),
  );
  const cards = range(count).map((index): Held => {
    const [row, column] = [Math.floor(index / columns), index % columns];
    const inRow = Math.min(columns, count - row * columns);
    const fromMiddle = column - (inRow - 1) / 2;
    const lean = fromMiddle / (gaps / 2);
    return {
      x: (width - card) / 2 + fromMiddle * step,
      y: LIFT + row * rowStep,
      width: column === inRow - 1 ? card : Math.min(step, card),
      height: rowStep,
      angle: space.isLarge ? 0 : lean * (rows === 1 ? 4 : 2),
    };
  });
  const stacked = rowStep >= GRIPS.finger.rowStep && step >= GRIPS.finger.step ? 'square' : 'index';
  const shows = isWhole ? 'whole' : stacked;
  const rank = Math.min(
    card * 0.5,
    step / INDEX_WIDTH,
    rowStep * (shows === 'square' ? 0.6 : 0.75),
  );
  const countsPips = !space.isLarge && rows === 1 && card >= COUNTED_PIPS_PX && step >= card * 0.8;
  return {
    rows,
    columns,
    card,
    rank,
    step: Math.min(step, card),
    shows,
    countsPips,
    height,
    cards,
  };
}

/** The position in the hand that is nearest to a point. */
export function indexAt({ cards }: HandGeometry, point: Point): number {
  const away = cards.map(({ x, y, width, height }) =>
    distanceOutside(point, { x: x + width / 2, y: y + height / 2, width, height, angle: 0 }),
  );
  return away.indexOf(Math.min(...away));
}
