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

/** Seat 0 is on turn, and can put the queen of spades on a corner. In playouts that costs most of a point. */
export const QUEEN = {
  dealer: 0,
  hands: 'QS 8H 7S 7C 5H 2C 6C | KH QC 8D 3S TH JD 2S',
  piles: 'N: 5D | E: JC | S: QD | W: 9H',
  stock:
    'TC JH 9C 8C AS AH TD 5C 7H 7D 6H TS KS 6D 9D 8S KD AC 5S QH 3H 9S 6S 2D 3D 4D KC 2H 4H 4C AD 4S JS 3C',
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
