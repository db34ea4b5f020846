import { type Card, NATURALS, pack } from './cards.ts';
import { range } from './lists.ts';
import { MAX_PLAYERS, MIN_PLAYERS, type Seating, teamsFit } from './seating.ts';

export const PRESETS = ['classic', 'family', 'chips', 'pool', 'boxed', 'simple'] as const;
export const MAX_ROUNDS = 50;

/** The options that are one of a few words. */
export const CHOICES = {
  firstDealer: ['random', 'cut', 'cutHigh'],
  dealtKings: ['stay', 'toCorner'],
  draw: ['start', 'end', 'ifNoPlay'],
  drawnKings: ['keep', 'toCorner'],
  mustPlay: ['none', 'kings', 'all'],
  cardValues: ['kingsTen', 'faceValue', 'aces25', 'aces50', 'one', 'custom'],
  scoring: ['points', 'chips', 'pot', 'wins'],
} as const;

/** The options that are whole numbers, with their least and greatest values. */
export const RANGES = {
  handSize: [3, 13],
  twoPacksFrom: [2, 7],
  drawCount: [1, 2],
  kingLeftPenalty: [0, 50],
  withheldKingPenalty: [0, 50],
  cornerReward: [0, 50],
  target: [1, 1000],
  rounds: [1, MAX_ROUNDS],
  startingChips: [1, 1000],
  ante: [0, 10],
  passFee: [0, 10],
} as const;

/** The options that are on or off. */
export const SWITCHES = [
  'slipUnder',
  'jokers',
  'losersPay',
  'mustFillGaps',
  'openPartners',
  'playOut',
] as const;

/** What each rank costs, from the ace to the king, and then what a joker does. */
// biome-ignore format: a table
export const CARD_VALUES = {
  kingsTen:  [ 1, 1, 1, 1, 1, 1, 1, 1, 1,  1,  1,  1, 10, 10],
  faceValue: [ 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 10],
  aces25:    [25, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 25],
  aces50:    [50, 5, 5, 5, 5, 5, 5, 5, 5, 10, 10, 10, 10, 50],
  one:       [ 1, 1, 1, 1, 1, 1, 1, 1, 1,  1,  1,  1,  1,  1],
} as const;

/** The least and greatest of `customValues`, which is a row like those of `CARD_VALUES`. */
export const CUSTOM_VALUE_RANGE = [0, 100] as const;

export type Preset = (typeof PRESETS)[number];

type Words = { [Option in keyof typeof CHOICES]: (typeof CHOICES)[Option][number] };
type Numbers = Record<Exclude<keyof typeof RANGES, 'rounds'>, number>;
type Switches = Record<(typeof SWITCHES)[number], boolean>;

/** Every option, spelled out. */
export type Rules = Readonly<
  Words & Numbers & Switches & { rounds: number | null; customValues: readonly number[] }
>;

/** A preset and a table's changes to it. It becomes `Rules` once the players are counted. */
export type HouseRules = { readonly preset: Preset } & Partial<Rules>;

export const CLASSIC: Rules = {
  handSize: 7,
  firstDealer: 'random',
  dealtKings: 'stay',
  draw: 'end',
  drawCount: 1,
  slipUnder: false,
  jokers: false,
  mustPlay: 'none',
  cardValues: 'kingsTen',
  kingLeftPenalty: 0,
  withheldKingPenalty: 0,
  cornerReward: 0,
  scoring: 'points',
  target: 25,
  rounds: null,
  startingChips: 50,
  ante: 1,
  passFee: 1,
  losersPay: true,
  twoPacksFrom: 7,
  drawnKings: 'keep',
  mustFillGaps: false,
  openPartners: false,
  playOut: true,
  customValues: CARD_VALUES.faceValue,
};

function isOption(name: string): name is keyof Rules {
  return name in CLASSIC;
}

export const OPTIONS: readonly (keyof Rules)[] = Object.keys(CLASSIC).filter(isOption);

/** Compares two values of an option, which may be lists. */
export function isSameValue(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

const PRESET_CHANGES: Record<Preset, (players: number) => Partial<Rules>> = {
  classic: () => ({}),
  family: (players) => ({
    handSize: players === 2 ? 10 : 7,
    firstDealer: 'cut',
    draw: 'start',
    slipUnder: true,
    mustPlay: 'all',
    cardValues: 'faceValue',
    target: Math.min(players, 4) * 50,
  }),
  chips: () => ({ scoring: 'chips', rounds: 5 }),
  pool: () => ({ scoring: 'chips', rounds: 5, cornerReward: 3, losersPay: false }),
  boxed: () => ({
    scoring: 'pot',
    target: 100,
    cardValues: 'one',
    mustPlay: 'kings',
    drawnKings: 'toCorner',
  }),
  simple: () => ({ scoring: 'wins', target: 3 }),
};

export function resolveRules({ preset, ...changes }: HouseRules, players: number): Rules {
  return { ...CLASSIC, ...PRESET_CHANGES[preset](players), ...changes };
}

/** The rules of a record or a saved game. One that does not name `playOut` was played without it. */
export function resolvePlayedRules(saved: Partial<HouseRules>, players: number): Rules {
  return resolveRules({ preset: 'classic', playOut: false, ...saved }, players);
}

export function packCount({ twoPacksFrom }: Rules, players: number): number {
  return players >= twoPacksFrom ? 2 : 1;
}

/** Every card of a round, unshuffled. */
export function cardsInPlay(rules: Rules, players: number): Card[] {
  return range(packCount(rules, players)).flatMap(() => pack(rules.jokers));
}

/** The packs must also cover the four sides, and up to four kings sent to the corners. */
export function largestHand(rules: Rules, players: number): number {
  const forTheTable = rules.dealtKings === 'toCorner' ? 8 : 4;
  return Math.floor((NATURALS.length * packCount(rules, players) - forTheTable) / players);
}

export type SetupProblem = 'player-count' | 'uneven-teams' | 'hand-too-large';

/** Why these players cannot start a game by these rules, if they cannot. */
export function setupProblem(rules: Rules, seating: Seating): SetupProblem | null {
  if (seating.players < MIN_PLAYERS || seating.players > MAX_PLAYERS) return 'player-count';
  if (!teamsFit(seating)) return 'uneven-teams';
  return rules.handSize > largestHand(rules, seating.players) ? 'hand-too-large' : null;
}
