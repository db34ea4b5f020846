import { PRESETS, pick, range, resolveRules, seededRandom } from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { edited, withChanges } from '../src/parts/rules/changes.ts';
import { fullGame, savedAs, savedRules, switchedTo, tileOf } from '../src/parts/rules/choice.ts';

const PLAYERS = 5;
const CLASSIC = { preset: 'classic' };
const SEVEN = { ...CLASSIC, jokers: true, rounds: 7 };

// biome-ignore format: a table
test.each([
  [{ ...CLASSIC, rounds: 1 },       null,  'family', { preset: 'family', rounds: 1 }],
  [{ ...CLASSIC, twoPacksFrom: 5 }, null,  'simple', { preset: 'simple', twoPacksFrom: 5 }],
  [SEVEN,                           SEVEN, 'chips',  { preset: 'chips' }],
  [{ ...SEVEN, rounds: 1 },         SEVEN, 'chips',  { preset: 'chips', rounds: 1 }],
  [{ preset: 'chips', rounds: 1 },  SEVEN, 'ours',   SEVEN],
])('from %j, with %j saved, %s is %j', (rules, ourRules, tile, expected) => {
  expect(switchedTo(tile, { rules, ourRules }, PLAYERS)).toEqual(expected);
});

test('an edit to Our rules neither saves nor undoes the length of the evening', () => {
  const ourRules = { ...SEVEN, handSize: 5 };
  expect(savedAs(ourRules, { rules: { ...SEVEN, rounds: 1 }, ourRules: SEVEN })).toEqual({
    ourRules,
    rules: { ...ourRules, rounds: 1 },
  });
});

const EDITS = [
  ...[true, false].map((jokers) => ({ jokers })),
  ...[null, 3, 7].map((rounds) => ({ rounds })),
  ...[4, 7].map((twoPacksFrom) => ({ twoPacksFrom })),
  ...['points', 'chips'].map((scoring) => ({ scoring })),
];

test('whatever is played in between, Our rules come back as they were last edited', () => {
  const random = seededRandom(1);
  const resolved = (house) => resolveRules(house, PLAYERS);
  for (const _ of range(300)) {
    let choice = { rules: { preset: pick(PRESETS, random) }, ourRules: null };
    const play = (rules) => {
      choice = { ...choice, rules };
    };
    const choose = (tile) => {
      play(switchedTo(tile, choice, PLAYERS));
      expect(tileOf(choice, PLAYERS)).toBe(tile);
    };
    const presses = [
      () => choose(pick(PRESETS, random)),
      () => play(withChanges(choice.rules, { rounds: 1 })),
      () => play(withChanges(choice.rules, { rounds: resolved(fullGame(choice)).rounds })),
      () => play(edited(choice.rules, { twoPacksFrom: 5 }, PLAYERS)),
      () => play(edited(choice.rules, pick(EDITS, random), PLAYERS)),
    ];
    for (const _ of range(4)) {
      const ours = edited(savedRules(choice) ?? fullGame(choice), pick(EDITS, random), PLAYERS);
      choice = savedAs(ours, choice);
      for (const _ of range(random(6))) pick(presses, random)();
      if (!savedRules(choice)) continue;
      choose('ours');
      expect(choice.rules).toMatchObject(ours);
      expect(fullGame(choice)).toEqual(ours);
    }
  }
});
