import { inspect } from 'node:util';
import {
  type Action,
  formatAction,
  formatTurn,
  itemAt,
  legalActions,
  parseAction,
  range,
  teamOf,
  type View,
} from '@kings-corner/rules';
import type { Chooser } from './api.d.ts';
import { BotError } from './errors.ts';

/** Asks the bot's author for the next action of the seat on turn. */
export async function chooseAction(view: View, seat: number, choose: Chooser): Promise<Action> {
  // With undo on offer, a simple chooser would play and take back the same card for ever.
  const moves = legalActions(view)
    .filter(({ kind }) => kind !== 'undo')
    .map(formatAction);
  const { hand, layout, seating, partnerHands, handSizes, stockSize, totals, pot, rules } = view;
  const choice = await choose({
    moves: [itemAt(moves, 0), ...moves.slice(1)],
    hand,
    piles: layout,
    seat,
    teams: range(seating.players).map((one) => teamOf(seating, one)),
    partnerHands,
    handSizes,
    stockSize,
    totals,
    pot,
    log: view.turns.map(formatTurn),
    rules,
  });
  const action = parseAction(String(choice));
  if (action && moves.includes(formatAction(action))) return action;
  const message = `${inspect(choice)} is not one of the legal moves: ${moves.join(' ')}`;
  throw new BotError('illegal-choice', message);
}
