import { loadLanguage, setLanguage } from '@kings-corner/messages';
import { resultOf, viewOf } from '@kings-corner/rules';
import { replayRecord } from '@kings-corner/rules/records';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Prompt } from '../src/screens/table/prompt.tsx';

setLanguage(await loadLanguage('en'));

test('a screen reader is told the winner for whom the game counts, not who finished the seat', () => {
  const round = { dealer: 1, hands: ['8C', '2C'], piles: { N: '9H' }, moves: '8C>N' };
  const record = { format: 1, rules: { rounds: 1 }, players: ['Cleo', 'Ben'], rounds: [round] };
  const { game } = replayRecord(JSON.stringify(record)).rounds[0];
  const view = viewOf(game, 1);
  const cast = { names: record.players, seating: game.seating, seat: 1 };
  const scene = {
    game: { winners: game.winners, result: resultOf(game) },
    view,
    cast,
    credited: { ...cast, names: ['Ann', 'Ben'] },
  };
  const turn = { situation: { view } };
  expect(renderToString(createElement(Prompt, { scene, turn, endsAt: null }))).toContain(
    'Ann wins',
  );
});
