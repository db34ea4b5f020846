import {
  type Game,
  gameFromDeal,
  isCorner,
  itemAt,
  mapPlaces,
  NATURALS,
  resolveRules,
  seededRandom,
  shuffled,
} from '@kings-corner/rules';
import chosen from './seeds.json' with { type: 'json' };

/** The days take the seeds in turn. A day that has begun keeps its deal, so a change has a date. */
export interface Schedule {
  readonly seeds: readonly number[];
  /** Oldest first. Each puts its `seeds` in the same `places` of the list. */
  readonly changes: readonly { since: string; places: number[]; seeds: number[] }[];
}

export const SCHEDULE: Schedule = chosen;

export function seedsOn({ seeds, changes }: Schedule, date: string): number[] {
  const inUse = [...seeds];
  for (const change of changes.filter(({ since }) => since <= date)) {
    for (const [index, place] of change.places.entries())
      inUse[place] = itemAt(change.seeds, index);
  }
  return inUse;
}

const SEATING = { players: 2, teams: 0 } as const;
const DAY_MS = 86_400_000;

/** One `classic` round for two, in which seat 0 plays first. A test pins the cards that a seed gives. */
export function dealOfSeed(seed: number): Game {
  const rules = resolveRules({ preset: 'classic', rounds: 1 }, SEATING.players);
  const stock = shuffled(NATURALS, seededRandom(seed));
  const hands = [stock.splice(0, rules.handSize), stock.splice(0, rules.handSize)];
  const layout = mapPlaces((place) => (isCorner(place) ? [] : stock.splice(0, 1)));
  return gameFromDeal(rules, SEATING, { dealer: 1, hands, layout, stock });
}

/** The deal for a date written as YYYY-MM-DD. The player has seat 0, and Normal has seat 1. */
export function dealOfDay(date: string): Game {
  const day = Date.parse(date) / DAY_MS;
  if (!/^\d{4}-\d\d-\d\d$/.test(date) || Number.isNaN(day)) {
    throw new RangeError(`A date must be YYYY-MM-DD, not ${JSON.stringify(date)}`);
  }
  const seeds = seedsOn(SCHEDULE, date);
  return dealOfSeed(itemAt(seeds, day % seeds.length));
}
