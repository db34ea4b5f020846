import { hint, planNormalTurn, planTurn } from '@kings-corner/bots';
import { type Action, END, type View } from '@kings-corner/rules';

/** Gives one or more actions for the seat on turn. It is asked again until the turn is over. */
export type Player = (view: View, seed: number) => Action[];

/** The yardstick: Normal, but it keeps tens, jacks and queens unless going out or the stock is empty. */
function holdBack(view: View): Action[] {
  const plan = planNormalTurn(view);
  const goesOut = plan.at(-1)?.kind !== 'end';
  if (goesOut || view.stockSize === 0 || view.rules.mustPlay === 'all') return plan;
  const hand = view.hand.filter((card) => !/^[TJQ]/.test(card));
  return [...planNormalTurn({ ...view, hand }).filter(({ kind }) => kind !== 'end'), END];
}

export const PLAYER_NAMES = ['easy', 'normal', 'hard', 'hint', 'hold-back'] as const;
export type PlayerName = (typeof PLAYER_NAMES)[number];

export const PLAYERS: Record<PlayerName, Player> = {
  easy: (view, seed) => planTurn('easy', view, seed),
  normal: (view, seed) => planTurn('normal', view, seed),
  hard: (view, seed) => planTurn('hard', view, seed),
  hint: (view) => [hint(view)],
  'hold-back': holdBack,
};
