import {
  type HouseRules,
  MAX_PLAYERS,
  MIN_PLAYERS,
  type Rules,
  resolveRules,
} from '@kings-corner/rules';

/** What suits each set of card values: the score to play to, and the chips to start with. */
const FITTING: Record<Rules['cardValues'], Pick<Rules, 'target' | 'startingChips'>> = {
  kingsTen: { target: 25, startingChips: 50 },
  faceValue: { target: 100, startingChips: 150 },
  one: { target: 25, startingChips: 50 },
  custom: { target: 100, startingChips: 150 },
  aces25: { target: 250, startingChips: 250 },
  aces50: { target: 250, startingChips: 300 },
};

function without(
  house: HouseRules,
  isDropped: (option: string, value: unknown) => boolean,
): HouseRules {
  const kept = Object.entries(house).filter(([option, value]) => !isDropped(option, value));
  return { ...Object.fromEntries(kept), preset: house.preset };
}

/** A value that the preset gives anyway, however many sit down, is no change. */
export function withChanges(house: HouseRules, changes: Partial<Rules>): HouseRules {
  const usual = [MIN_PLAYERS, MAX_PLAYERS].map(
    (players) => new Map(Object.entries(resolveRules({ preset: house.preset }, players))),
  );
  return without({ ...house, ...changes }, (option, value) =>
    usual.every((rules) => rules.get(option) === value),
  );
}

/** The target and the stack that go with these card values under this preset. */
export function fittingFor(
  house: HouseRules,
  cardValues: Rules['cardValues'],
  players: number,
): (typeof FITTING)['kingsTen'] {
  const usual = resolveRules({ preset: house.preset }, players);
  const { target, startingChips } = FITTING[cardValues];
  return { target: usual.cardValues === cardValues ? usual.target : target, startingChips };
}

/** New card values bring a fitting target or stack with them, unless the host has set their own. */
export function withCardValues(
  house: HouseRules,
  cardValues: Rules['cardValues'],
  players: number,
): HouseRules {
  const rules = resolveRules(house, players);
  const option = rules.scoring === 'chips' ? 'startingChips' : 'target';
  const isOwn =
    option in house && rules[option] !== fittingFor(house, rules.cardValues, players)[option];
  const changed = withChanges(house, { cardValues });
  if (isOwn) return changed;
  return 'cardValues' in changed
    ? withChanges(changed, { [option]: FITTING[cardValues][option] })
    : without(changed, (name) => name === option);
}
