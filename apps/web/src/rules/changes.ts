import { type HouseRules, type Rules, resolveRules } from '@kings-corner/rules';

/** What suits each table of card values: the score to play to, and the chips to start with. */
const FITTING: Record<Rules['cardValues'], Pick<Rules, 'target' | 'startingChips'>> = {
  kingsTen: { target: 25, startingChips: 50 },
  faceValue: { target: 100, startingChips: 150 },
  aces25: { target: 250, startingChips: 250 },
  aces50: { target: 250, startingChips: 300 },
};

/** Keeps only what differs from the preset, so the rest still follows the number of players. */
export function withChanges(
  house: HouseRules,
  changes: Partial<Rules>,
  players: number,
): HouseRules {
  const { preset } = house;
  const usual = new Map(Object.entries(resolveRules({ preset }, players)));
  const differing = Object.entries({ ...house, ...changes }).filter(
    ([option, value]) => !(option in changes) || usual.get(option) !== value,
  );
  return { ...Object.fromEntries(differing), preset };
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
  const fitted = isOwn ? {} : { [option]: fittingFor(house, cardValues, players)[option] };
  return withChanges(house, { cardValues, ...fitted }, players);
}
