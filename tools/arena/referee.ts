import {
  type Action,
  act,
  activeSeat,
  dealNextRound,
  formatAction,
  type Game,
  itemAt,
  type Random,
  type Rules,
  type Seating,
  seededRandom,
  startGame,
  viewOf,
} from '@kings-corner/rules';
import type { Player } from './players.ts';

/** Far more turns than any round needs, since every move uses up a card or a pile. */
const STALLED = 2000;

function nextSeed(random: Random): number {
  return random(2 ** 32);
}

/** For the seat on turn. Throws at an illegal one. */
export function playActions(game: Game, actions: readonly Action[]): Game {
  const seat = activeSeat(game);
  return actions.reduce((now, action) => {
    const outcome = act(now, seat, action);
    if (!outcome.ok) throw new Error(`Seat ${seat} tried ${formatAction(action)}: ${outcome.code}`);
    return outcome.game;
  }, game);
}

/** Plays the round to its end. Throws at an illegal action or a stall. */
export function playRound(dealt: Game, seats: readonly Player[], random: Random): Game {
  let game = dealt;
  for (let turns = 0; !game.round.ending; turns += 1) {
    if (turns === STALLED) throw new Error('The round has stalled');
    const seat = activeSeat(game);
    game = playActions(game, itemAt(seats, seat)(viewOf(game, seat), nextSeed(random)));
  }
  return game;
}

/** Plays a whole game, and gives it as it stood after each round. */
export function playGame(
  rules: Rules,
  seating: Seating,
  seats: readonly Player[],
  seeds: Random,
): Game[] {
  // Deals have a source of their own, so that every bot meets the same cards.
  const deals = seededRandom(nextSeed(seeds));
  const choices = seededRandom(nextSeed(seeds));
  const played = [playRound(startGame(rules, seating, deals), seats, choices)];
  while (!itemAt(played, -1).winners) {
    played.push(playRound(dealNextRound(itemAt(played, -1), deals), seats, choices));
  }
  return played;
}
