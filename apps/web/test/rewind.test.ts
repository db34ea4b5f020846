import { lastPosition } from '@kings-corner/protocol';
import {
  act,
  activeSeat,
  legalActions,
  pick,
  resolveRules,
  seededRandom,
  startGame,
  turnStateOf,
  viewOf,
} from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { viewAt } from '../src/screens/table/slow/rewind.ts';

const withoutScores = ({ totals, pot, ...view }) => view;

test.each([
  [{}, 2, 0],
  [{ draw: 'start', jokers: true }, 3, 0],
  [{ draw: 'end', drawnKings: 'toCorner', drawCount: 2 }, 3, 0],
  [{ draw: 'start', drawnKings: 'toCorner' }, 2, 0],
  [{ draw: 'ifNoPlay', slipUnder: true, openPartners: true }, 4, 2],
  [{}, 8, 0],
])('every earlier view follows from the last one: %j', (changes, players, teams) => {
  const rules = resolveRules({ preset: 'classic', ...changes }, players);
  for (let seed = 1; seed <= 3; seed += 1) {
    const random = seededRandom(seed);
    const games = [startGame(rules, { players, teams }, random)];
    while (!games.at(-1).round.ending && games.length < 80) {
      const game = games.at(-1);
      const actions = legalActions(turnStateOf(game)).filter(({ kind }) => kind !== 'undo');
      games.push(act(game, activeSeat(game), pick(actions, random)).game);
    }
    const views = games.map((game) => viewOf(game, seed % players));
    const last = views.at(-1);
    const isBlocked = games.at(-1).round.ending?.out === null;
    expect(lastPosition(last)).toBe(games.length - (isBlocked ? 2 : 1));
    for (const [position, view] of views.slice(0, -1).entries()) {
      expect(withoutScores(viewAt(last, position))).toEqual(withoutScores(view));
    }
  }
});
