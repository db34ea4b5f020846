// The coach's use of Hard's search. It goes by the round's score, since by the chance of winning
// the game a player who is far behind can do no wrong.
import { type Move, seededRandom, sum, type View } from '@kings-corner/rules';
import { movesFor, movesOut } from '../compact/translate.ts';
import { candidatesFor, finishAfter } from '../hard/candidates.ts';
import { type Standings, stakeOf, standingsOf } from '../hard/outlook.ts';
import { Search } from '../hard/search.ts';
import { teamOfViewer } from '../turn.ts';

/** The same settings always give the same advice. Only the arena uses others than `USUAL`. */
export interface Settings {
  readonly seed: number;
  /** Multiplies the search. */
  readonly effort: number;
}

export const USUAL: Settings = { seed: 0, effort: 1 };

/** As a multiple of the work of one of Hard's decisions. */
const CHOOSING_EFFORT = 2;

/** A comparison that is still in doubt is given more worlds, up to this many batches of them. */
const MOST_BATCHES = 5;
/** How many standard errors an estimate is taken to be off by, at most. */
const DOUBT = 1.5;
/** In the search's unit. For two under `classic`, these are 0.75 and 0.3 of a point. */
const LEAST_FAULT = 0.125;
const MOST_SOUND_LOSS = 0.05;

export interface Comparison {
  /** In the table's points, chips or wins. */
  readonly cost: number;
  /** Whether the cost is surely large, surely next to nothing, or neither. */
  readonly grade: 'fault' | 'sound' | 'passable';
}

/** How far the viewer's team gains on the average other team, from now to the round's end. */
function marginFor(view: View): (standings: Standings) => number {
  const team = teamOfViewer(view);
  const teams = view.totals.length;
  const leadIn = (standings: Standings): number => sum(standings) - teams * (standings[team] ?? 0);
  const leadNow = leadIn(standingsOf(view));
  return (standings) => (leadIn(standings) - leadNow) / (teams - 1);
}

function estimate(samples: readonly number[]): { mean: number; error: number } {
  const mean = sum(samples) / samples.length;
  const squares = sum(samples.map((sample) => (sample - mean) ** 2));
  return { mean, error: Math.sqrt(squares) / samples.length };
}

/** The lines that the player on turn could play from one position. */
export class Scales {
  private readonly view: View;
  private readonly effort: number;
  /** How far the score of a won round is from that of a lost one: the search's unit. */
  private readonly swing: number;
  private readonly search: Search;

  constructor(view: View, { seed, effort }: Settings) {
    const margin = marginFor(view);
    this.view = view;
    this.effort = effort;
    this.swing = 2 * stakeOf(view);
    this.search = new Search(view, (end) => margin(end) / this.swing, seededRandom(seed));
  }

  /** A way out, if there is one. Otherwise the moves after which to end the turn. */
  bestLine(): Move[] {
    const { view, search, effort } = this;
    const out = movesOut(view);
    return (
      out ?? movesFor(view, search.bestOf(candidatesFor(view), effort * CHOOSING_EFFORT).steps)
    );
  }

  /** Uses new worlds, since those that chose the best line are biased in its favor. */
  compare(best: readonly Move[], played: readonly Move[]): Comparison {
    const [better, worse] = [finishAfter(this.view, best), finishAfter(this.view, played)];
    let gains: number[] = [];
    for (let batches = 1; ; batches += 1) {
      gains = gains.concat(this.search.gains(better, worse, this.effort));
      const { mean, error } = estimate(gains);
      const cost = mean * this.swing;
      // An early batch must be twice as sure, since each is another chance to be fooled.
      const doubt = error * DOUBT * (batches < MOST_BATCHES ? 2 : 1);
      const [least, most] = [mean - doubt, mean + doubt];
      if (least >= LEAST_FAULT) return { cost, grade: 'fault' };
      if (most < MOST_SOUND_LOSS) return { cost, grade: 'sound' };
      const isBetween = least >= MOST_SOUND_LOSS && most < LEAST_FAULT;
      if (isBetween || batches === MOST_BATCHES) return { cost, grade: 'passable' };
    }
  }
}
