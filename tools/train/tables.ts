// The tables that Hard learns at. The usual ones come most often, and every option comes.
import { type NetworkName, networkFor } from '@kings-corner/bots/training';
import {
  CHOICES,
  type HouseRules,
  largestHand,
  type Preset,
  pick,
  type Random,
  type Rules,
  resolveRules,
  type Seating,
} from '@kings-corner/rules';

/** A list in which each item stands as often as its share. */
function weighted<Item>(shares: readonly (readonly [Item, number])[]): Item[] {
  return shares.flatMap(([item, share]) => Array.from({ length: share }, () => item));
}

const PARTNERS: Seating = { players: 4, teams: 2 };

const SEATINGS = weighted<Seating>([
  [{ players: 2, teams: 0 }, 32],
  [PARTNERS, 16],
  [{ players: 3, teams: 0 }, 8],
  [{ players: 4, teams: 0 }, 8],
  [{ players: 5, teams: 0 }, 4],
  [{ players: 6, teams: 0 }, 3],
  [{ players: 7, teams: 0 }, 2],
  [{ players: 8, teams: 0 }, 2],
  [{ players: 6, teams: 2 }, 1],
  [{ players: 6, teams: 3 }, 1],
  [{ players: 8, teams: 2 }, 1],
  [{ players: 8, teams: 4 }, 1],
]);

const PRESETS = weighted<Preset>([
  ['classic', 7],
  ['family', 4],
  ['chips', 1],
  ['pool', 1],
  ['boxed', 1],
  ['simple', 1],
]);

/** Each change is made at so many tables in a hundred. */
function randomChanges(random: Random): Partial<HouseRules> {
  const changes: [number, Partial<Rules>][] = [
    [12, { jokers: true }],
    [8, { twoPacksFrom: 2 }],
    [4, { playOut: false }],
    [4, { handSize: 3 + random(11) }],
    [6, { draw: pick(CHOICES.draw, random) }],
    [3, { drawCount: 2 }],
    [3, { drawnKings: 'toCorner' }],
    [6, { mustPlay: pick(CHOICES.mustPlay, random) }],
    [3, { mustFillGaps: true }],
    [8, { cardValues: pick(CHOICES.cardValues, random) }],
    [3, { kingLeftPenalty: 10 }],
    [3, { cornerReward: 1 + random(5) }],
    [4, { ante: random(4), passFee: random(4), losersPay: random(2) === 0 }],
  ];
  const made = changes.filter(([share]) => random(100) < share).map(([, change]) => change);
  return Object.assign({}, ...made);
}

/** Any table that this network plays at. */
export function randomTable(name: NetworkName, random: Random): { rules: Rules; seating: Seating } {
  // Holding back for a partner takes longest to learn.
  const seating = name === 'more' && random(3) === 0 ? PARTNERS : pick(SEATINGS, random);
  const house = { preset: pick(PRESETS, random), ...randomChanges(random) };
  const rules = resolveRules(house, seating.players);
  const handSize = Math.min(rules.handSize, largestHand(rules, seating.players));
  const table = { rules: { ...rules, handSize }, seating };
  return networkFor(table) === name ? table : randomTable(name, random);
}
