import * as z from 'zod/mini';
import { type FieldFault, quote } from '../faults.ts';
import { itemAt } from '../lists.ts';
import {
  CHOICES,
  CLASSIC,
  CUSTOM_VALUE_RANGE,
  type HouseRules,
  PRESETS,
  RANGES,
  type Rules,
  resolvePlayedRules,
  SWITCHES,
} from '../options.ts';
import { MIN_PLAYERS } from '../seating.ts';

function oneOf<const Word extends string>(words: readonly Word[]): z.ZodMiniType<Word> {
  return z.literal(words, `must be one of ${words.join(', ')}`);
}

function within([least, greatest]: readonly [number, number]): z.ZodMiniType<number> {
  const error = `must be a whole number from ${least} to ${greatest}`;
  return z.int(error).check(z.minimum(least, error), z.maximum(greatest, error));
}

const onOrOff = z.boolean('must be true or false');

const VALUE_COUNT = CLASSIC.customValues.length;
const NOT_VALUES = `must be a list of ${VALUE_COUNT} numbers`;
const valueRow = z
  .array(within(CUSTOM_VALUE_RANGE), NOT_VALUES)
  .check(z.length(VALUE_COUNT, NOT_VALUES));

const optionsSchema = z.object({
  handSize: within(RANGES.handSize),
  firstDealer: oneOf(CHOICES.firstDealer),
  dealtKings: oneOf(CHOICES.dealtKings),
  draw: oneOf(CHOICES.draw),
  drawCount: within(RANGES.drawCount),
  slipUnder: onOrOff,
  jokers: onOrOff,
  mustPlay: oneOf(CHOICES.mustPlay),
  cardValues: oneOf(CHOICES.cardValues),
  kingLeftPenalty: within(RANGES.kingLeftPenalty),
  withheldKingPenalty: within(RANGES.withheldKingPenalty),
  cornerReward: within(RANGES.cornerReward),
  scoring: oneOf(CHOICES.scoring),
  target: within(RANGES.target),
  rounds: z.nullable(within(RANGES.rounds)),
  startingChips: within(RANGES.startingChips),
  ante: within(RANGES.ante),
  passFee: within(RANGES.passFee),
  losersPay: onOrOff,
  twoPacksFrom: within(RANGES.twoPacksFrom),
  drawnKings: oneOf(CHOICES.drawnKings),
  mustFillGaps: onOrOff,
  openPartners: onOrOff,
  playOut: onOrOff,
  customValues: z.readonly(valueRow),
} satisfies { [Option in keyof Rules]: z.ZodMiniType<Rules[Option]> });

/** The rules of a record that the product wrote. An earlier release listed fewer options. */
export const writtenRulesSchema = z.partial(optionsSchema);

export const houseRulesSchema = z.strictObject(
  { preset: z._default(oneOf(PRESETS), 'classic'), ...z.partial(optionsSchema).shape },
  {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `has no option ${quote(itemAt(issue.keys, 0))}`
        : 'must be an object of options',
  },
);

/** The rules of a saved game, which may be older than some options. */
export const rulesSchema = z.pipe(
  houseRulesSchema,
  z.transform((saved: HouseRules) => resolvePlayedRules(saved, MIN_PLAYERS)),
);

/** What an issue of `houseRulesSchema` means, for the field that the caller names. */
export function houseRulesFault(issue: z.core.$ZodIssue, field: string): FieldFault {
  if (issue.code === 'unrecognized_keys') {
    return { code: 'unknown-option', field, text: quote(itemAt(issue.keys, 0)) };
  }
  if (issue.code === 'invalid_value') {
    return { code: 'not-a-choice', field, choices: issue.values.join(', ') };
  }
  const option = issue.path.at(-1);
  if (option === 'customValues') return { code: 'not-values', field, count: VALUE_COUNT };
  const [, named] = Object.entries(RANGES).find(([name]) => name === option) ?? [];
  const limits = issue.path.includes('customValues') ? CUSTOM_VALUE_RANGE : named;
  if (limits) {
    return { code: 'out-of-range', field, least: String(limits[0]), greatest: String(limits[1]) };
  }
  return { code: SWITCHES.some((name) => name === option) ? 'not-a-switch' : 'not-options', field };
}
