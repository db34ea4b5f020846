import {
  activeSeat,
  formatAction,
  shuffled,
  viewOf,
  withCards,
  withRound,
} from '@kings-corner/rules';
import fc from 'fast-check';
import { after, anyTable, randomGame } from '../../rules/test/random-play.ts';
import { play } from '../../rules/test/table.ts';

export const LEVELS = ['easy', 'normal', 'clever', 'hard'] as const;

export const viewOnTurn = (game) => viewOf(game, activeSeat(game));

/** The view of the player on turn, from a position in the short form of the rules' tests. */
export const viewAt = (setup) => viewOnTurn(play(setup));

export const spell = (actions) => actions.map(formatAction).join(' ');

/** Seat 0 is on turn, and can put the queen of spades on a corner, which is a mistake. */
export const QUEEN = {
  dealer: 0,
  hands: 'QH 6C QS JS AS 5S 6S | KH QC 8D 3S TH JD 2S',
  piles: 'N: 5D | E: JC | S: QD | W: 9H',
  stock:
    '8C 2C 3H AH 2H 3D 9S 8H 5C 7D TS KS 4C 4H KD 5H TD 8S 7H KC 4S 7C 6D 2D TC AD 9D 4D 7S 9C 3C AC 6H JH',
  moves: 'KH>NE E>S 2S>E end',
};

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

/** The same game with the stock and the other hands dealt afresh. */
export function withHiddenCardsSwapped(game, random) {
  const seat = activeSeat(game);
  const { hands, stock } = game.round;
  const shown = [seat, ...viewOnTurn(game).partnerHands.map((partner) => partner.seat)];
  const hidden = shuffled(
    [...hands.filter((_, other) => !shown.includes(other)).flat(), ...stock],
    random,
  );
  return withRound(game, {
    hands: hands.map((hand, other) =>
      shown.includes(other) ? hand : withCards([], hidden.splice(0, hand.length)),
    ),
    stock: hidden,
  });
}
