import {
  dealNextRound,
  type Rules,
  range,
  type Seating,
  seededRandom,
  startGame,
  teamCount,
  teamOf,
} from '@kings-corner/rules';
import type { Player } from './players.ts';
import { nextSeed, playRound } from './referee.ts';

interface Match {
  readonly rules: Rules;
  readonly seating: Seating;
  /** Plays every seat of one team. */
  readonly bot: Player;
  /** Plays all the other seats. */
  readonly against: Player;
  readonly games: number;
  readonly seed: number;
}

/** Yields the bot's share of each game: 1 for a win, or a part of it for a shared one. */
export function* playMatch({
  rules,
  seating,
  bot,
  against,
  games,
  seed,
}: Match): Generator<number> {
  const seeds = seededRandom(seed);
  for (const index of range(games)) {
    const team = index % teamCount(seating);
    const seats = range(seating.players).map((seat) =>
      teamOf(seating, seat) === team ? bot : against,
    );
    // Deals have a source of their own, so that every bot meets the same cards.
    const deals = seededRandom(nextSeed(seeds));
    const choices = seededRandom(nextSeed(seeds));
    let game = playRound(startGame(rules, seating, deals), seats, choices);
    while (!game.winners) game = playRound(dealNextRound(game, deals), seats, choices);
    yield game.winners.includes(team) ? 1 / game.winners.length : 0;
  }
}

const Z_95 = 1.96;

/** Wilson's 95% interval for the share of games won. */
export function interval(wins: number, games: number): [low: number, high: number] {
  const spread = Z_95 ** 2;
  const center = (wins + spread / 2) / (games + spread);
  const margin =
    (Z_95 * Math.sqrt((wins * (games - wins)) / games + spread / 4)) / (games + spread);
  return [Math.max(0, center - margin), Math.min(1, center + margin)];
}
