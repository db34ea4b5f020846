import {
  act,
  activeSeat,
  cardOf,
  legalActions,
  resolveRules,
  seededRandom,
  startGame,
  turnStateOf,
  viewOf,
} from '@kings-corner/rules';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { piecesOf, withPick } from '../src/base/cards/pieces.ts';

/** Each card that seat 0 can see, by its identity. */
function onShow(view, picks) {
  const { piles, held } = piecesOf(view, picks);
  const places = Object.entries({ ...piles, hand: held(0, view.hand) });
  const cards = places.flatMap(([at, pieces]) => pieces.map(({ id, card }) => [id, { at, card }]));
  expect(Object.values(piles).map((pile) => pile.map(({ card }) => card))).toEqual(
    Object.values(view.layout),
  );
  expect(new Map(cards).size).toBe(cards.length);
  return new Map(cards);
}

test('every card has one identity all round, and the twin that was picked up is the one played', () => {
  const choices = fc.array(fc.nat(), { minLength: 60, maxLength: 60 });
  const walk = fc.property(fc.nat(), choices, (seed, steps) => {
    const rules = resolveRules({ preset: 'family', mustPlay: 'none', jokers: true }, 2);
    const dealt = startGame(rules, { players: 2, teams: 0 }, seededRandom(seed));
    // Both hands are full of twins, of each other's cards too.
    const twins = dealt.round.hands[0].slice(0, 4);
    const hands = [0, 1].map(() => ['*', '*', ...twins, ...twins]);
    let game = { ...dealt, round: { ...dealt.round, hands } };
    let picks = {};
    for (const choice of steps) {
      if (game.round.ending) break;
      const view = viewOf(game, 0);
      const before = onShow(view, picks);
      const actions = legalActions(turnStateOf(game));
      const action = actions[choice % actions.length];
      const alike = [...before].filter(
        ([, { at, card }]) =>
          activeSeat(game) === 0 && at === 'hand' && action.face && card === cardOf(action.face),
      );
      const [picked] = alike[choice % alike.length] ?? [];
      if (picked) picks = withPick(picks, view, picked);
      game = act(game, activeSeat(game), action).game;
      const after = onShow(viewOf(game, 0), picks);

      if (picked) expect(after.get(picked)).toEqual({ at: action.to, card: action.face });
      if (action.kind === 'undo') continue;
      for (const [id, was] of before) {
        if (id !== picked)
          expect(after.get(id)).toEqual(was.at === action.from ? { ...was, at: action.to } : was);
      }
    }
  });
  fc.assert(walk, { seed: 1, numRuns: 25 });
});
