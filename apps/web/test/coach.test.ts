import { loadLanguage, setLanguage } from '@kings-corner/messages';
import { END } from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { QUEEN, viewAt } from '../../../packages/bots/test/positions.ts';
import { mistakeText, reasonText } from '../src/parts/coach/reasons.ts';
import { endTurn } from '../src/screens/table/input/turn.ts';

setLanguage(await loadLanguage('en'));

const BLOCKS = { code: 'blocks', card: 'QC' };

test('a hint says whose card it blocks', () => {
  expect(reasonText(BLOCKS, 'Ben')).toBe(
    'If Ben has a red jack, keeping the queen of clubs blocks it.',
  );
});

test.each([
  [BLOCKS, 'Playing the queen of clubs gave Ben a place for a red jack.'],
  [{ code: 'fillsGap' }, 'Leaving a gap open gave Ben a place for any card.'],
  [{ code: 'sheds', count: 2 }, 'Ending the turn there left 2 more cards to get rid of.'],
])('a review says what was done, and what came of it: %j', (mistake, text) => {
  expect(mistakeText(mistake, 'Ben')).toBe(text);
});

test('someone who was just advised to hold back is not asked whether they overlooked a card', () => {
  const situation = { view: viewAt(QUEEN), hasHelp: true };
  expect(endTurn(situation)).toEqual({ overlooked: 'QS' });
  expect(endTurn(situation, { remark: { code: 'hint', action: END } })).toEqual({ action: END });
});
