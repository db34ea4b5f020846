// A drawn king's way to a corner follows from the draw and the table, so no turn has to store it.
import { type Card, isKing, JOKER } from './cards.ts';
import { isInForce } from './in-force.ts';
import { emptyCorners, type Layout } from './layout.ts';
import type { Turn } from './moves.ts';
import { layoutAfter, type Move } from './moves.ts';
import type { Rules } from './options.ts';

/** A card's way to the table. */
export type Play = Extract<Move, { kind: 'play' }>;

export function cornersDrawnKings(rules: Rules): boolean {
  return rules.drawnKings === 'toCorner' && isInForce(rules, 'drawnKings');
}

/** For each card of a draw, its way to a corner, or null if it goes to the hand. */
export function waysToCorners(
  rules: Rules,
  layout: Layout,
  drawn: readonly (Card | null)[],
): (Play | null)[] {
  const corners = cornersDrawnKings(rules) ? emptyCorners(layout) : [];
  return drawn.map((face) => {
    if (face === null || face === JOKER || !isKing(face)) return null;
    const to = corners.shift();
    return to ? { kind: 'play', face, to } : null;
  });
}

/** What a draw does: which kings go to corners, which cards to the hand, and the table after it. */
export function sortDraw<Drawn extends Card | null>(
  rules: Rules,
  layout: Layout,
  drawn: readonly Drawn[],
): { cornered: Play[]; kept: Drawn[]; layout: Layout } {
  const ways = waysToCorners(rules, layout, drawn);
  const cornered = ways.filter((way) => way !== null);
  const kept = drawn.filter((_, index) => ways[index] === null);
  return { cornered, kept, layout: cornered.reduce(layoutAfter, layout) };
}

/** The table after these turns of a round. A turn as any viewer saw it will do. */
export function layoutAfterTurns(
  rules: Rules,
  opening: Layout,
  turns: readonly Turn<Card | null>[],
): Layout {
  return turns.reduce(
    (layout, { moves, drawn }) => sortDraw(rules, moves.reduce(layoutAfter, layout), drawn).layout,
    opening,
  );
}
