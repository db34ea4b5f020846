import type { Rules, Seating } from '@kings-corner/rules';

/** Three games so unlike that each has a network: for two, for more, and where nothing can be kept. */
export const NETWORKS = ['two', 'more', 'forced'] as const;
export type NetworkName = (typeof NETWORKS)[number];

export function networkFor(table: { rules: Rules; seating: Seating }): NetworkName {
  if (table.rules.mustPlay === 'all') return 'forced';
  return table.seating.players === 2 ? 'two' : 'more';
}
