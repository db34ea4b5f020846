// The game that both rivals serve: our rules, and as much for each seat as our server sends.
import { randomInt } from 'node:crypto';
import {
  act,
  dealNextRound,
  formatLayout,
  formatTurn,
  type Game,
  parseAction,
  startGame,
  turnOf,
  turnsSeen,
} from '@kings-corner/rules';
import { RULES, SEATS } from '../load/player.ts';

export function newGame(): Game {
  return startGame(RULES, { players: SEATS, teams: 0 }, randomInt);
}

/** Null when the action is refused. */
export function gameAfter(game: Game, seat: number, text: string): Game | null {
  if (text === 'deal' && game.round.ending) {
    return game.winners ? newGame() : dealNextRound(game, randomInt);
  }
  const action = parseAction(text);
  const outcome = action && act(game, seat, action);
  return outcome?.ok ? outcome.game : null;
}

export interface PublicPart {
  readonly turn: number | null;
  readonly piles: ReturnType<typeof formatLayout>;
  readonly handSizes: readonly number[];
  readonly stock: number;
  readonly totals: readonly number[];
  /** The turn being played. */
  readonly log: string;
}

export function publicPart(game: Game): PublicPart {
  return {
    turn: turnOf(game),
    piles: formatLayout(game.round.layout),
    handSizes: game.round.hands.map((hand) => hand.length),
    stock: game.round.stock.length,
    totals: game.totals,
    log: turnsSeen(game, null, game.round.turns.length - 1)
      .map(formatTurn)
      .join(),
  };
}
