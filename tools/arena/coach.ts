// Measures the coach on two-player `classic` games between Normal and Hard.
import {
  advise,
  coachRound,
  type Finding,
  judgeTurn,
  turnsPlayed,
} from '@kings-corner/bots/learned';
import {
  END,
  type Game,
  itemAt,
  type Move,
  type Random,
  range,
  resolveRules,
  seededRandom,
  shuffled,
  sum,
  withCards,
} from '@kings-corner/rules';
import {
  type ReplayedRound,
  recordGame,
  recordRound,
  replayRecord,
  stepsOf,
} from '@kings-corner/rules/records';
import { PLAYERS } from './players.ts';
import { playActions, playGame, playRound } from './referee.ts';
import { Stopwatch } from './stopwatch.ts';

const SEATING = { players: 2, teams: 0 } as const;
const [NORMAL, HARD] = [0, 1];
const RULES = resolveRules({ preset: 'classic' }, SEATING.players);

/** Half of the points that lose the game. */
export const FAR_BEHIND = Math.ceil(RULES.target / 2);
export const PLAYOUTS = 100;

/** The same position, with the cards that Normal cannot see dealt afresh. */
function redealt(game: Game, random: Random): Game {
  const { hands, stock } = game.round;
  const hidden = shuffled([...itemAt(hands, HARD), ...stock], random);
  const hand = withCards([], hidden.splice(stock.length));
  return { ...game, round: { ...game.round, hands: hands.with(HARD, hand), stock: hidden } };
}

/** The points that the coach's line gains on what was played, if Hard plays both seats from there. */
function gainInPlayouts(
  before: Game,
  { line, played }: Finding,
  playouts: number,
  random: Random,
): number {
  function leadAfter(game: Game, moves: readonly Move[]): number {
    const moved = playActions(game, moves);
    const ended = moved.round.ending ? moved : playActions(moved, [END]);
    const { totals } = playRound(ended, [PLAYERS.hard, PLAYERS.hard], random);
    return itemAt(totals, HARD) - itemAt(totals, NORMAL);
  }
  const deals = range(playouts).map(() => redealt(before, random));
  return sum(deals.map((game) => leadAfter(game, line) - leadAfter(game, played))) / playouts;
}

/** Each list has an entry for each case that was tried: whether it was so. */
export class CoachTrial {
  readonly found: boolean[] = [];
  readonly foundFarBehind: boolean[] = [];
  readonly hardFaulted: boolean[] = [];
  readonly held: boolean[] = [];
  readonly hints = new Stopwatch('hint');
  readonly reviews = new Stopwatch('review');

  /** `seed` is for the playouts that check each finding. */
  add(round: ReplayedRound, seed: number, playouts = PLAYOUTS): void {
    const turns = turnsPlayed(round, NORMAL);
    for (const { view } of turns) this.hints.time(() => advise(view));

    const { findings } = this.reviews.time(() => coachRound(round, NORMAL));
    const { totals } = round.dealt;
    this.found.push(findings.length > 0);
    if (itemAt(totals, NORMAL) - itemAt(totals, HARD) >= FAR_BEHIND) {
      this.foundFarBehind.push(findings.length > 0);
    }
    for (const finding of findings) {
      const { before } = itemAt(stepsOf(round), finding.step);
      this.held.push(gainInPlayouts(before, finding, playouts, seededRandom(seed)) > 0);
    }
    for (const turn of turnsPlayed(round, HARD)) {
      this.hardFaulted.push(judgeTurn(turn).grade === 'fault');
    }
  }
}

/** The rounds of one game after another, without end, read from their records as a review is. */
export function* normalAgainstHard(seed: number): Generator<ReplayedRound> {
  const seeds = seededRandom(seed);
  for (;;) {
    const played = playGame(RULES, SEATING, [PLAYERS.normal, PLAYERS.hard], seeds);
    const rounds = played.map(({ round }) => recordRound(round));
    const replay = replayRecord(
      JSON.stringify(recordGame(itemAt(played, 0), ['Normal', 'Hard'], rounds)),
    );
    if (!replay.ok) throw new Error(`A game’s record does not replay: ${replay.fault.code}`);
    yield* replay.rounds;
  }
}
