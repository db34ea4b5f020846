const CARD_HEIGHT = 1.4;
/** A hand that needs more rows than this scrolls sideways. */
const MAX_ROWS = 3;
/** The narrowest that a card may be, and so the room that the last one of a row needs. */
const LEAST_CARD = 48;
/** Room above the cards for a chosen one to rise into. */
const LIFT = 8;

export interface HandSpace {
  readonly width: number;
  readonly height: number;
  /** The least of each card that must show, in pixels. */
  readonly leastStep: number;
  /** The share of a card's width that its index takes. */
  readonly indexShare: number;
}

export interface HandGeometry {
  readonly rows: number;
  readonly columns: number;
  readonly card: number;
  /** From one card to the next, across and down. */
  readonly step: number;
  readonly rowStep: number;
  readonly scrolls: boolean;
}

/** The largest cards that fit, overlapped no more than a finger can tell apart. */
export function handGeometry(count: number, space: HandSpace): HandGeometry {
  const { width, height, leastStep, indexShare } = space;
  const perRow = Math.max(1, Math.floor((width - LEAST_CARD) / leastStep) + 1);
  const rows = Math.min(MAX_ROWS, Math.max(1, Math.ceil(count / perRow)));
  const columns = Math.max(1, Math.ceil(count / rows));
  const room = height - LIFT;
  const rowStep = Math.max(leastStep, room / (rows + 0.5));
  const tallest = room - (rows - 1) * rowStep;
  const widest = Math.min(
    width - (columns - 1) * leastStep,
    width / Math.max(4.8, 1 + indexShare * (columns - 1)),
  );
  const card = Math.min(tallest / CARD_HEIGHT, Math.max(LEAST_CARD, widest));
  const loosest = Math.min(rows > 1 ? card : card * 0.8, (width - card) / Math.max(1, columns - 1));
  return {
    rows,
    columns,
    card,
    step: Math.max(leastStep, loosest),
    rowStep,
    scrolls: columns > perRow,
  };
}
