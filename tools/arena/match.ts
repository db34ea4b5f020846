import {
  itemAt,
  type Rules,
  range,
  type Seating,
  seededRandom,
  teamCount,
  teamOf,
} from '@kings-corner/rules';
import type { Player } from './players.ts';
import { playGame } from './referee.ts';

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
    const { winners } = itemAt(playGame(rules, seating, seats, seeds), -1);
    yield winners?.includes(team) ? 1 / winners.length : 0;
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
