import { movesOut, planEasyTurn, planNormalTurn } from '@kings-corner/bots';
import { advise, planCleverTurn, planHardTurn } from '@kings-corner/bots/learned';
import {
  type Action,
  compulsoryMoves,
  END,
  legalMoves,
  pick,
  type Random,
  seededRandom,
  type View,
  viewAfter,
} from '@kings-corner/rules';

/** Plans the turn of the seat whose view this is. */
export type Player = (view: View, seed: number) => Action[];

/** The rest of the turn for someone who follows every hint. */
function followHints(view: View): Action[] {
  if (view.hand.length === 0) return [];
  const { action } = advise(view);
  return action.kind === 'end' ? [END] : [action, ...followHints(viewAfter(view, action))];
}

/** The compulsory plays, and then the end of the turn. */
function doDuty(view: View): Action[] {
  const [move] = compulsoryMoves(view);
  return move ? [move, ...doDuty(viewAfter(view, move))] : [END];
}

/** Normal, but it keeps tens, jacks and queens unless it can go out or the stock is empty. */
function holdBack(view: View): Action[] {
  const out = movesOut(view);
  if (out) return out;
  if (view.stockSize === 0 || view.rules.mustPlay === 'all') return planNormalTurn(view);
  const hand = view.hand.filter((card) => !/^[TJQ]/.test(card));
  const actions = planNormalTurn({ ...view, hand }).filter(({ kind }) => kind !== 'end');
  return [...actions, ...doDuty(actions.reduce(viewAfter, view))];
}

/** Plays everything that it can, in a random order. */
function playAtRandom(view: View, random: Random): Action[] {
  if (view.hand.length === 0) return [];
  const moves = legalMoves(view);
  if (moves.length === 0) return [END];
  const move = pick(moves, random);
  return [move, ...playAtRandom(viewAfter(view, move), random)];
}

export const PLAYER_NAMES = [
  'easy',
  'normal',
  'clever',
  'hard',
  'hint',
  'hold-back',
  'random',
] as const;
export type PlayerName = (typeof PLAYER_NAMES)[number];

export const PLAYERS: Record<PlayerName, Player> = {
  easy: planEasyTurn,
  normal: planNormalTurn,
  clever: planCleverTurn,
  hard: planHardTurn,
  hint: followHints,
  'hold-back': holdBack,
  random: (view, seed) => playAtRandom(view, seededRandom(seed)),
};
