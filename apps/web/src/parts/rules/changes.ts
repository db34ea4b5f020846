import {
  type HouseRules,
  isInForce,
  isSameValue,
  MAX_PLAYERS,
  MIN_PLAYERS,
  OPTIONS,
  type Rules,
  resolveRules,
  valuesOf,
} from '@kings-corner/rules';
import { AMOUNTS, type Amount, fittingAmount } from './fitting.ts';

export function keeping(house: HouseRules, isKept: (option: keyof Rules) => boolean): HouseRules {
  const kept = OPTIONS.filter((option) => option in house && isKept(option));
  return {
    preset: house.preset,
    ...Object.fromEntries(kept.map((option) => [option, house[option]])),
  };
}

/** A value that the preset gives anyway, however many sit down, is no change. */
export function withChanges(house: HouseRules, changes: Partial<Rules>): HouseRules {
  const changed = { ...house, ...changes };
  const usual = [MIN_PLAYERS, MAX_PLAYERS].map((players) =>
    resolveRules({ preset: house.preset }, players),
  );
  return keeping(changed, (option) =>
    usual.some((rules) => !isSameValue(rules[option], changed[option])),
  );
}

/** The options that make these rules differ from their preset. */
export function changedOptions(house: HouseRules, players: number): (keyof Rules)[] {
  const rules = resolveRules(house, players);
  const changes = withChanges(house, {});
  return OPTIONS.filter((option) => option in changes && isInForce(rules, option));
}

export function fittingFor(house: HouseRules, option: Amount, players: number): number {
  return fittingAmount(resolveRules(house, players), option, house.preset, players);
}

/** Whether someone set the amount, and did not just take the one that suited. */
function isOwnAmount(house: HouseRules, option: Amount, players: number): boolean {
  return option in house && house[option] !== fittingFor(house, option, players);
}

function withAmountFitted(
  before: HouseRules,
  after: HouseRules,
  option: Amount,
  players: number,
): HouseRules {
  const fitting = fittingFor(after, option, players);
  const counts = isInForce(resolveRules(after, players), option);
  const isNew = counts && !isInForce(resolveRules(before, players), option);
  if (fitting === fittingFor(before, option, players) && !isNew) return after;
  if (isOwnAmount(before, option, players) || !(counts || option in after)) return after;
  const reset = keeping(after, (other) => other !== option);
  return resolveRules(reset, players)[option] === fitting ? reset : { ...reset, [option]: fitting };
}

/**
 * A change made in the editor. The target and the stack follow the scoring and the card values,
 * unless they were set by hand.
 */
export function edited(house: HouseRules, changes: Partial<Rules>, players: number): HouseRules {
  const startsOwnValues = changes.cardValues === 'custom' && !house.customValues;
  const seed = startsOwnValues ? { customValues: valuesOf(resolveRules(house, players)) } : {};
  return AMOUNTS.filter((option) => !(option in changes)).reduce(
    (after, option) => withAmountFitted(house, after, option, players),
    withChanges(house, { ...seed, ...changes }),
  );
}
