// Measures the coach on two-player `classic` games between Normal and Hard.
import { advise, coachRound, judgeTurn, turnsPlayed } from '@kings-corner/bots';
import { itemAt, resolveRules, seededRandom } from '@kings-corner/rules';
import {
  type ReplayedRound,
  recordGame,
  recordRound,
  replayRecord,
} from '@kings-corner/rules/records';
import { PLAYERS } from './players.ts';
import { playGame } from './referee.ts';
import { Stopwatch } from './stopwatch.ts';

const SEATING = { players: 2, teams: 0 } as const;
const [NORMAL, HARD] = [0, 1];
const RULES = resolveRules({ preset: 'classic' }, SEATING.players);

/** Half of the points that lose the game. */
export const FAR_BEHIND = Math.ceil(RULES.target / 2);
export const MORE_SEARCH = 10;

/** Each list has an entry for each case that was tried: whether it was so. */
export class CoachTrial {
  readonly found: boolean[] = [];
  readonly foundFarBehind: boolean[] = [];
  readonly hardFaulted: boolean[] = [];
  readonly held: boolean[] = [];
  readonly hints = new Stopwatch('hint');
  readonly reviews = new Stopwatch('review');

  /** `otherSeed` is for the second look at each finding. */
  add(round: ReplayedRound, otherSeed: number): void {
    const turns = turnsPlayed(round, NORMAL);
    for (const { view } of turns) this.hints.time(() => advise(view));

    const { findings } = this.reviews.time(() => coachRound(round, NORMAL));
    const { totals } = round.dealt;
    this.found.push(findings.length > 0);
    if (itemAt(totals, NORMAL) - itemAt(totals, HARD) >= FAR_BEHIND) {
      this.foundFarBehind.push(findings.length > 0);
    }
    for (const { turn } of findings) {
      const again = judgeTurn(itemAt(turns, turn - 1), { seed: otherSeed, effort: MORE_SEARCH });
      this.held.push(again.grade === 'fault');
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
