import {
  type Action,
  amountOf,
  CORNERS,
  isCompleteCorner,
  itemAt,
  type Layout,
  layoutAfter,
  packCount,
  type Random,
  teamOf,
  type View,
} from '@kings-corner/rules';
import { movesFor, movesOut } from '../compact/translate.ts';
import { asTurn, seatOf } from '../turn.ts';
import { type Candidate, candidatesFor } from './candidates.ts';
import { outlookFor } from './outlook.ts';
import { Playout } from './playout.ts';
import { readHands } from './reading.ts';
import { worldDealer } from './worlds.ts';

/** The amount of search for one decision, in turns played out. */
const SEARCH_TURNS = 20_000;
/** Where rounds are about to end, playouts are short and dealing is most of the work. */
const MOST_WORLDS_A_STAGE = 400;

/**
 * With two packs, playouts are long and so few, and luck alone would often favor keeping a card.
 * Each card kept starts this many won playouts behind.
 */
const HANDICAP_A_CARD = 3;

function completeCorners(layout: Layout): number {
  return CORNERS.filter((corner) => isCompleteCorner(layout, corner)).length;
}

/** The compact game cannot tell a corner from a side, so this asks the rules. */
function rewardedCorners(view: View, { steps }: Candidate): number {
  if (amountOf(view.rules, 'cornerReward') === 0) return 0;
  const layout = movesFor(view, steps).reduce(layoutAfter, view.layout);
  return completeCorners(layout) - completeCorners(view.layout);
}

/**
 * Successive halving: in each stage every candidate is played out in the same sampled worlds, and
 * the worse half is dropped, so that most of the search goes to the close calls.
 */
function bestOf(candidates: readonly Candidate[], view: View, random: Random): Candidate {
  const readings = readHands(view);
  const dealWorld = worldDealer(view, readings, random);
  const playout = new Playout(view, readings);
  const chanceToWin = outlookFor(view, teamOf(view.seating, seatOf(view)));
  const turnsAStage = SEARCH_TURNS / Math.ceil(Math.log2(candidates.length));
  const handicap = packCount(view.rules, view.seating.players) > 1 ? HANDICAP_A_CARD : 0;
  // Sorting is stable, so where the search sees no difference the smaller hand wins.
  let field = [...candidates]
    .sort((a, b) => a.hand.size - b.hand.size)
    .map((candidate) => ({
      candidate,
      corners: rewardedCorners(view, candidate),
      score: -handicap * candidate.hand.size,
    }));
  while (field.length > 1) {
    const stageEnd = playout.turnsPlayed + turnsAStage;
    for (let n = 0; n < MOST_WORLDS_A_STAGE && playout.turnsPlayed < stageEnd; n += 1) {
      const world = dealWorld();
      for (const entry of field) {
        entry.score += chanceToWin(playout.run(entry.candidate, entry.corners, world));
      }
    }
    field = field.sort((a, b) => b.score - a.score).slice(0, Math.ceil(field.length / 2));
  }
  return itemAt(field, 0).candidate;
}

/** Goes out if it can. Otherwise it ends the turn where its chance of winning the game is best. */
export function planHardTurn(view: View, random: Random): Action[] {
  const line = movesOut(view) ?? movesFor(view, bestOf(candidatesFor(view), view, random).steps);
  return asTurn(view, line);
}
