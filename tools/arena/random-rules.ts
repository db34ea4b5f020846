import {
  CHOICES,
  dealNextRound,
  type Game,
  largestHand,
  MAX_PLAYERS,
  MIN_PLAYERS,
  pick,
  RANGES,
  type Random,
  type Rules,
  range,
  type Seating,
  seededRandom,
  startGame,
  TEAM_COUNTS,
  teamsFit,
} from '@kings-corner/rules';
import type { Player } from './players.ts';
import { playRound } from './referee.ts';

const SEATINGS: readonly Seating[] = range(MAX_PLAYERS + 1)
  .slice(MIN_PLAYERS)
  .flatMap((players) => TEAM_COUNTS.map((teams) => ({ players, teams })))
  .filter(teamsFit);

/** Short games, so that many sets of rules get a turn. */
const MOST_ROUNDS = 3;

function randomRules(players: number, random: Random): Rules {
  const within = ([least, greatest]: readonly [number, number]): number =>
    least + random(greatest - least + 1);
  const toss = (): boolean => random(2) === 1;
  const oftenZero = (limits: readonly [number, number]): number => (toss() ? 0 : within(limits));
  const rules: Rules = {
    handSize: within(RANGES.handSize),
    firstDealer: pick(CHOICES.firstDealer, random),
    dealtKings: pick(CHOICES.dealtKings, random),
    draw: pick(CHOICES.draw, random),
    drawCount: within(RANGES.drawCount),
    slipUnder: toss(),
    jokers: toss(),
    mustPlay: pick(CHOICES.mustPlay, random),
    cardValues: pick(CHOICES.cardValues, random),
    kingLeftPenalty: oftenZero(RANGES.kingLeftPenalty),
    withheldKingPenalty: oftenZero(RANGES.withheldKingPenalty),
    cornerReward: oftenZero(RANGES.cornerReward),
    scoring: pick(CHOICES.scoring, random),
    target: within(RANGES.target),
    rounds: within([1, MOST_ROUNDS]),
    startingChips: within(RANGES.startingChips),
    ante: oftenZero(RANGES.ante),
    passFee: oftenZero(RANGES.passFee),
    losersPay: toss(),
  };
  return { ...rules, handSize: Math.min(rules.handSize, largestHand(rules, players)) };
}

/** Yields the game after each round, with random rules, seating and players for each game. */
export function* playRandomRounds(
  rounds: number,
  players: readonly Player[],
  seed: number,
): Generator<Game> {
  const random = seededRandom(seed);
  let played = 0;
  while (played < rounds) {
    const seating = pick(SEATINGS, random);
    const seats = range(seating.players).map(() => pick(players, random));
    let game = startGame(randomRules(seating.players, random), seating, random);
    while (played < rounds) {
      game = playRound(game, seats, random);
      played += 1;
      yield game;
      if (game.winners) break;
      game = dealNextRound(game, random);
    }
  }
}
