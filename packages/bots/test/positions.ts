import { activeSeat, formatAction, viewOf } from '@kings-corner/rules';
import fc from 'fast-check';
import { after, anyTable, randomGame } from '../../rules/test/random-play.ts';
import { play } from '../../rules/test/table.ts';

export const LEVELS = ['easy', 'normal', 'hard'] as const;

export const viewOnTurn = (game) => viewOf(game, activeSeat(game));

/** The view of the player on turn, from a position in the short form of the rules' tests. */
export const viewAt = (setup) => viewOnTurn(play(setup));

export const spell = (actions) => actions.map(formatAction).join(' ');

const POSITIONS_A_GAME = 10;

/** Positions from random play under random rules, many of them in mid-turn. */
export function randomPositions(count, seed) {
  const games = fc.sample(anyTable, { seed, numRuns: Math.ceil(count / POSITIONS_A_GAME) });
  return games
    .flatMap((table) => {
      const states = randomGame(table).filter(({ round }) => !round.ending);
      return fc.sample(fc.constantFrom(...states), { seed, numRuns: POSITIONS_A_GAME });
    })
    .slice(0, count);
}

/** The game after a plan, which must be legal and must finish the turn with its last action. */
export function afterTurn(game, plan) {
  const isSameTurn = ({ round }) => !round.ending && round.turns.length === game.round.turns.length;
  const end = plan.reduce((now, action) => {
    if (!isSameTurn(now) || action.kind === 'undo') throw new Error(`Bad plan: ${spell(plan)}`);
    return after(now, action);
  }, game);
  if (isSameTurn(end)) throw new Error(`Unfinished plan: ${spell(plan)}`);
  return end;
}
