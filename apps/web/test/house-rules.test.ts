import {
  CHOICES,
  isInForce,
  OPTIONS,
  PRESETS,
  pick,
  range,
  resolveRules,
  seededRandom,
} from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { aim, scoring, turnRules } from '../src/base/words/how-to-play.ts';
import { changedOptions, edited, fittingFor, withChanges } from '../src/parts/rules/changes.ts';
import { FIELDS } from '../src/parts/rules/fields.ts';
import { readNumber, stepDown, stepUp } from '../src/parts/rules/numbers.ts';

const CLASSIC = { preset: 'classic' };

test('the editor has one field for every option', () => {
  expect(FIELDS.map(({ option }) => option).sort()).toEqual(OPTIONS.toSorted());
});

test('an option set back is no change, unless the preset varies it with the players', () => {
  const changed = withChanges({ preset: 'family' }, { jokers: true, target: 100 });
  expect(withChanges(changed, { jokers: false })).toEqual({ preset: 'family', target: 100 });
});

test('only what alters the play makes rules differ from their preset', () => {
  const house = { ...CLASSIC, ante: 5, handSize: 7, draw: 'start' };
  expect(changedOptions(house, 2)).toEqual(['draw']);
});

const afterEdits = (preset, edits) =>
  edits.reduce((house, changes) => edited(house, changes, 4), { preset });
const [ACES, FACES] = [{ cardValues: 'aces50' }, { cardValues: 'faceValue' }];
const scored = (scoring) => ({ scoring });

// biome-ignore format: a table
test.each([
  ['classic', [FACES],                                   { ...FACES, target: 100 }],
  ['classic', [FACES, { cardValues: 'kingsTen' }],       {}],
  ['classic', [scored('chips'), ACES, scored('points')], { ...ACES, target: 250, startingChips: 300 }],
  ['classic', [ACES, scored('wins')],                    { ...ACES, scoring: 'wins', target: 3 }],
  ['classic', [{ target: 77 }, ACES],                    { ...ACES, target: 77 }],
  ['classic', [{ target: 50 }, ACES],                    { ...ACES, target: 50 }],
  ['classic', [{ target: 50 }, scored('wins')],          { scoring: 'wins', target: 50 }],
  ['classic', [{ target: 2 }, { jokers: true }],         { jokers: true, target: 2 }],
  ['family',  [ACES, FACES],                             {}],
  ['chips',   [FACES],                                   { ...FACES, startingChips: 150 }],
  ['simple',  [scored('points')],                        { scoring: 'points', target: 25 }],
  ['boxed',   [FACES],                                   { ...FACES, target: 250 }],
])('%s edited by %j becomes %j', (preset, edits, expected) => {
  expect(afterEdits(preset, edits)).toEqual({ preset, ...expected });
});

test('in whatever order the scoring is changed, the target and the stack suit it', () => {
  const random = seededRandom(1);
  const anyEdit = () =>
    pick(
      [
        scored(pick(CHOICES.scoring, random)),
        { cardValues: pick(CHOICES.cardValues, random) },
        { losersPay: random(2) === 0 },
        { customValues: range(14).map(() => random(101)) },
      ],
      random,
    );
  for (const _ of range(300)) {
    const house = afterEdits(pick(PRESETS, random), range(1 + random(6)).map(anyEdit));
    const rules = resolveRules(house, 4);
    const option = isInForce(rules, 'target') ? 'target' : 'startingChips';
    expect(rules[option]).toBe(fittingFor(house, option, 4));
  }
});

test("a table's own values start from those it had, and dearer ones raise the target", () => {
  const own = afterEdits('classic', [{ cardValues: 'custom' }]);
  expect(own.customValues).toEqual([...Array(12).fill(1), 10, 10]);
  expect(edited(own, { customValues: Array(14).fill(40) }, 4).target).toBe(500);
});

test('plus and minus retrace each other, and never leap', () => {
  expect([stepDown(25), stepUp(25), stepDown(77), stepUp(77), stepDown(3)]).toEqual([
    20, 30, 75, 100, 2,
  ]);
  for (let value = 2; value < 1000; value = stepUp(value)) {
    expect(stepDown(stepUp(value))).toBe(value);
    expect(stepUp(value)).toBeLessThanOrEqual(1.5 * value);
  }
});

test.each([
  [' 150 ', 150],
  ['١٥٠', 150],
  ['１５０', 150],
  ['१५०', 150],
  ['1,000', 1000],
  ['1 000', 1000],
  ['2.5', null],
  ['-3', null],
  ['ten', null],
  ['', null],
])('%j is read as %j', (typed, number) => expect(readNumber(typed)).toBe(number));

const OWN = { cardValues: 'custom', customValues: [15, ...Array(8).fill(5), 10, 10, 10, 20, 30] };

test.each([
  [CLASSIC, 'You draw a card when you end your turn.'],
  [{ preset: 'family' }, 'You must play every card that fits.'],
  [{ draw: 'ifNoPlay', drawCount: 2 }, 'without playing a card, you draw two cards'],
  [{ withheldKingPenalty: 3 }, 'from an empty corner costs 3 points'],
  [{ preset: 'pool' }, 'wins 3 chips from the pot'],
  [{ preset: 'chips' }, 'ends after 5 rounds, or sooner if someone runs out of chips'],
  [{ preset: 'boxed' }, 'A king that you draw goes straight to an empty corner.'],
  [{ preset: 'boxed' }, 'The game ends when someone has won 100 chips.'],
  [{ preset: 'simple' }, 'The game ends when someone has won 3 rounds.'],
  [{ twoPacksFrom: 4 }, 'There are two packs but still four corners'],
  [{ openPartners: true }, 'They can see each other’s cards.'],
  [{ mustFillGaps: true }, 'when you end your turn. You must fill every gap before you end'],
  [CLASSIC, 'without it. From then on you cannot pass while one of your cards fits: play a card'],
  [{ jokers: true }, 'one of your cards fits, jokers aside'],
  [{ playOut: false }, 'without it. Undo'],
  [{ preset: 'family' }, 'without it. Undo'],
  [OWN, 'Ace = 15, 2 to 9 = 5, 10 to Queen = 10 and King = 20.'],
])('"How to play" for %j says "%s"', (house, sentence) => {
  const rules = resolveRules({ ...CLASSIC, ...house }, 4);
  const seating = { players: 4, teams: 2 };
  expect([aim(rules, seating), turnRules(rules), ...scoring(rules, seating)].join(' ')).toContain(
    sentence,
  );
});
