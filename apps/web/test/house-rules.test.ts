import { resolveRules } from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { withCardValues, withChanges } from '../src/rules/changes.ts';
import { FIELDS } from '../src/rules/fields.ts';
import { aim, scoring, turnRules } from '../src/words/how-to-play.ts';

const CLASSIC = { preset: 'classic' };

test('the editor has one field for every option', () => {
  const edited = FIELDS.map(({ option }) => option);
  expect([...edited, 'customValues'].sort()).toEqual(Object.keys(resolveRules(CLASSIC, 2)).sort());
});

test('an option set back is no change, unless the preset varies it with the players', () => {
  const changed = withChanges({ preset: 'family' }, { jokers: true, target: 100 });
  expect(withChanges(changed, { jokers: false })).toEqual({ preset: 'family', target: 100 });
});

test.each([
  [CLASSIC, 'faceValue', { cardValues: 'faceValue', target: 100 }],
  [{ ...CLASSIC, cardValues: 'faceValue', target: 100 }, 'kingsTen', {}],
  [{ ...CLASSIC, target: 77 }, 'aces50', { cardValues: 'aces50', target: 77 }],
  [{ preset: 'family', cardValues: 'aces25', target: 250 }, 'faceValue', {}],
  [{ preset: 'chips' }, 'faceValue', { cardValues: 'faceValue', startingChips: 150 }],
])('%j with the values %s becomes %j', (house, cardValues, expected) => {
  expect(withCardValues(house, cardValues, 4)).toEqual({ preset: house.preset, ...expected });
});

test.each([
  [CLASSIC, 'You draw a card when you end your turn.'],
  [{ preset: 'family' }, 'You must play every card that fits.'],
  [{ ...CLASSIC, draw: 'ifNoPlay', drawCount: 2 }, 'without playing a card, you draw two cards'],
  [{ ...CLASSIC, withheldKingPenalty: 3 }, 'from an empty corner costs 3 points'],
  [{ preset: 'pool' }, 'wins 3 chips from the pot'],
  [{ preset: 'chips' }, 'ends after 5 rounds, or sooner if someone runs out of chips'],
])('"How to play" for %j says "%s"', (house, sentence) => {
  const rules = resolveRules(house, 4);
  expect([aim(rules, false), turnRules(rules), ...scoring(rules, false)].join(' ')).toContain(
    sentence,
  );
});
