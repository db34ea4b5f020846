import {
  act,
  activeSeat,
  formatAction,
  type Game,
  itemAt,
  type Random,
  viewOf,
} from '@kings-corner/rules';
import type { Player } from './players.ts';

/** Far more turns than any round needs, since every move uses up a card or a pile. */
const STALLED = 2000;

export function nextSeed(random: Random): number {
  return random(2 ** 32);
}

/** Plays the round to its end. Throws at an illegal action or a stall. */
export function playRound(dealt: Game, seats: readonly Player[], random: Random): Game {
  let game = dealt;
  for (let turns = 0; !game.round.ending; turns += 1) {
    if (turns === STALLED) throw new Error('The round has stalled');
    const seat = activeSeat(game);
    for (const action of itemAt(seats, seat)(viewOf(game, seat), nextSeed(random))) {
      const outcome = act(game, seat, action);
      if (!outcome.ok)
        throw new Error(`Seat ${seat} tried ${formatAction(action)}: ${outcome.code}`);
      game = outcome.game;
    }
  }
  return game;
}
