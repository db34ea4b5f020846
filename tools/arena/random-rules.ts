import {
  CHOICES,
  CLASSIC,
  CUSTOM_VALUE_RANGE,
  dealNextRound,
  type Game,
  type LineUpChange,
  largestHand,
  lineUpProblem,
  MAX_PLAYERS,
  MIN_PLAYERS,
  pick,
  RANGES,
  type Random,
  type Rules,
  range,
  type Seating,
  SWITCHES,
  seededRandom,
  startGame,
  TEAM_COUNTS,
  teamsFit,
} from '@kings-corner/rules';
import { rulesSchema } from '@kings-corner/rules/schemas';
import { PLAYER_NAMES, type Player, type PlayerName } from './players.ts';
import { playRound } from './referee.ts';

const SEATINGS: readonly Seating[] = range(MAX_PLAYERS + 1)
  .slice(MIN_PLAYERS)
  .flatMap((players) => TEAM_COUNTS.map((teams) => ({ players, teams })))
  .filter(teamsFit);

/** Short games, so that many sets of rules get a turn. */
const MOST_ROUNDS = 3;

/** How often each player gets a seat. `hint` is slow, since it weighs the turn at every move. */
const SEAT_SHARES: Record<PlayerName, number> = {
  easy: 10,
  normal: 10,
  random: 10,
  'hold-back': 4,
  clever: 3,
  hard: 8,
  hint: 1,
};
const SEAT_DRAW = PLAYER_NAMES.flatMap((name) => range(SEAT_SHARES[name]).map(() => name));

/** Any value of every option. An amount is often 0, as it is at most tables. */
function randomRules(players: number, random: Random): Rules {
  const toss = (): boolean => random(2) === 1;
  const within = ([least, greatest]: readonly [number, number]): number =>
    least === 0 && toss() ? 0 : least + random(greatest - least + 1);
  const rules = rulesSchema.parse({
    ...Object.fromEntries([
      ...Object.entries(CHOICES).map(([option, words]) => [option, pick(words, random)]),
      ...Object.entries(RANGES).map(([option, limits]) => [option, within(limits)]),
      ...SWITCHES.map((option) => [option, toss()]),
    ]),
    customValues: CLASSIC.customValues.map(() => within(CUSTOM_VALUE_RANGE)),
    rounds: within([1, MOST_ROUNDS]),
  });
  return { ...rules, handSize: Math.min(rules.handSize, largestHand(rules, players)) };
}

/** Now and then a player leaves, or one or two are dealt in, where the rules allow it. */
function randomChange(game: Game, random: Random): LineUpChange | undefined {
  const leaving = range(game.seating.players).filter(() => random(6) === 0);
  const change = { leaving, joining: pick([0, 0, 1, 2], random) };
  return lineUpProblem(game, change) ? undefined : change;
}

/** Yields the game after each round, with random rules, seating and players for each game. */
export function* playRandomRounds(
  rounds: number,
  players: Record<PlayerName, Player>,
  seed: number,
): Generator<Game> {
  const random = seededRandom(seed);
  let played = 0;
  while (played < rounds) {
    const seating = pick(SEATINGS, random);
    const seats = range(MAX_PLAYERS).map(() => players[pick(SEAT_DRAW, random)]);
    let game = startGame(randomRules(seating.players, random), seating, random);
    while (played < rounds) {
      game = playRound(game, seats, random);
      played += 1;
      yield game;
      if (game.winners) break;
      game = dealNextRound(game, random, randomChange(game, random));
    }
  }
}
