import { type Action, itemAt, packCount, type Random, type View } from '@kings-corner/rules';
import { movesFor, movesOut } from '../compact/translate.ts';
import { asTurn, teamOfViewer } from '../turn.ts';
import { type Candidate, candidatesFor, type Finish, finishAt } from './candidates.ts';
import { outlookFor, type Standings } from './outlook.ts';
import { Playout } from './playout.ts';
import { readHands } from './reading.ts';
import { type World, worldDealer } from './worlds.ts';

/** The amount of search for one of Hard's decisions, in turns played out. */
const SEARCH_TURNS = 20_000;
/** Where rounds are about to end, playouts are short and dealing is most of the work. */
const MOST_WORLDS_A_STAGE = 400;

/**
 * With two packs, playouts are long and so few, and luck alone would often favor keeping a card.
 * Each card kept starts this many won playouts behind.
 */
const HANDICAP_A_CARD = 3;

/** What the standings after the round are worth to the viewer: about 1 more for a win than a loss. */
export type Worth = (standings: Standings) => number;

/**
 * Weighs ways to end a turn by playing the round out in guesses at the hidden cards.
 * An `effort` of 1 is the work of one of Hard's decisions.
 */
export class Search {
  private readonly view: View;
  private readonly worth: Worth;
  private readonly playout: Playout;
  private readonly dealWorld: () => World;

  constructor(view: View, worth: Worth, random: Random) {
    const readings = readHands(view);
    this.view = view;
    this.worth = worth;
    this.playout = new Playout(view, readings);
    this.dealWorld = worldDealer(view, readings, random);
  }

  /**
   * Successive halving: in each stage every candidate is played out in the same worlds, and the
   * worse half is dropped, so that most of the search goes to the close calls.
   */
  bestOf(candidates: readonly Candidate[], effort: number): Candidate {
    const { view } = this;
    const stages = Math.ceil(Math.log2(candidates.length));
    const handicap = packCount(view.rules, view.seating.players) > 1 ? HANDICAP_A_CARD : 0;
    // Sorting is stable, so where the search sees no difference the smaller hand wins.
    let field = [...candidates]
      .sort((a, b) => a.hand.size - b.hand.size)
      .map((candidate) => ({
        candidate,
        finish: finishAt(view, candidate),
        score: -handicap * candidate.hand.size,
      }));
    while (field.length > 1) {
      this.sample((effort * SEARCH_TURNS) / stages, effort * MOST_WORLDS_A_STAGE, (world) => {
        for (const entry of field) entry.score += this.worthOf(entry.finish, world);
      });
      field = field.sort((a, b) => b.score - a.score).slice(0, Math.ceil(field.length / 2));
    }
    return itemAt(field, 0).candidate;
  }

  /** How much more one finish is worth than the other, in each of some new worlds. */
  gains(finish: Finish, over: Finish, effort: number): number[] {
    const gains: number[] = [];
    this.sample(effort * SEARCH_TURNS, 2 * effort * MOST_WORLDS_A_STAGE, (world) => {
      gains.push(this.worthOf(finish, world) - this.worthOf(over, world));
    });
    return gains;
  }

  private worthOf(finish: Finish, world: World): number {
    return this.worth(this.playout.run(finish, world));
  }

  private sample(mostTurns: number, mostWorlds: number, playIn: (world: World) => void): void {
    const end = this.playout.turnsPlayed + mostTurns;
    for (let n = 0; n < mostWorlds && this.playout.turnsPlayed < end; n += 1) {
      playIn(this.dealWorld());
    }
  }
}

/** Goes out if it can. Otherwise it ends the turn where its chance of winning the game is best. */
export function planHardTurn(view: View, random: Random): Action[] {
  const out = movesOut(view);
  if (out) return out;
  const search = new Search(view, outlookFor(view, teamOfViewer(view)), random);
  return asTurn(view, movesFor(view, search.bestOf(candidatesFor(view), 1).steps));
}
