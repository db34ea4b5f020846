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

/**
 * The version of `dealOfSeed`, which a test pins. Seeds are chosen for one version, so a change to
 * the cards that a seed gives needs a new number and a new list.
 */
export const SHUFFLE = 1;

const SEATING = { players: 2, teams: 0 } as const;
const DAY_MS = 86_400_000;

/** One `classic` round for two, in which seat 0 plays first. */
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
  return dealOfSeed(itemAt(chosen.seeds, day % chosen.seeds.length));
}
