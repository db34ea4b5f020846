// A finished turn as the network sees it. Facts that are computed here teach it much faster than
// the bare cards do. Any change to this file or to `Situation` needs `npm run train`.
import { KING } from '@kings-corner/rules';
import type { Bag } from '../compact/bag.ts';
import { Board } from '../compact/board.ts';
import { Fit } from '../compact/fit.ts';
import { Hand } from '../compact/hand.ts';
import { above, below, count, type Kinds } from '../compact/kinds.ts';
import { clear } from '../compact/steps.ts';
import type { Finish } from './candidates.ts';
import { Inputs } from './inputs.ts';
import type { Situation } from './situation.ts';

/** How many of a kind the bag holds, up to `most`. */
function copies({ ones, twos, fours, eights }: Bag, kind: Kinds, most: number): number {
  if ((fours | eights) & kind) return most;
  return Math.min(most, (ones & kind ? 1 : 0) + (twos & kind ? 2 : 0));
}

/** The kinds of `cards` that can be played one after another, starting on the `open` ones. */
function reachable(open: Kinds, cards: Kinds): Kinds {
  let found = 0;
  for (let rung = open & cards; rung !== 0; rung = below(rung) & cards & ~found) found |= rung;
  return found;
}

export class Features {
  readonly inputs = new Inputs();
  private readonly fit = new Fit();
  private readonly shutOut = new Hand();
  private readonly cleared = { board: new Board(), hand: new Hand() };
  /** Where the slots that differ between finishes go on, after those of the situation. */
  private readonly rest = { slot: 0, row: 0 };

  constructor(private readonly situation: Situation) {}

  /** The next call overwrites the result. */
  of(finish: Finish): Inputs {
    const { inputs, rest } = this;
    this.fit.measure(finish.board, finish.hand);
    inputs.slot = 0;
    this.describeLadder(finish, 0);
    this.describeLadder(finish, 1);
    if (rest.slot === 0) {
      this.situation.describe(inputs);
      Object.assign(rest, { slot: inputs.slot, row: inputs.row });
    }
    inputs.slot = rest.slot;
    inputs.row = rest.row;
    this.describeOwnChances(finish);
    this.describeOthersChances(finish);
    return inputs;
  }

  private describeLadder({ board, hand }: Finish, ladder: number): void {
    const { inputs, fit } = this;
    const { unseen, passedOver } = this.situation;
    const { open, wanted, bases } = board;
    inputs.row = 0;
    for (let rank = 0; rank < KING; rank += 1) {
      const kind = 1 << (2 * rank + ladder);
      const carrier = above(kind);
      const places = copies(wanted, kind, 2);
      inputs.maybe(copies(hand, kind, 2) + 3 * places + (bases.once & kind ? 9 : 0), 17);
      // What the others' cards of this kind wait for: nothing, one another, the viewer, or a gap.
      const wait = open & kind ? 0 : unseen.once & carrier ? 1 : hand.once & carrier ? 2 : 3;
      const state = open & passedOver & kind ? 4 : wait;
      inputs.maybe(unseen.once & kind && copies(unseen, kind, 3) + 3 * state, 15);
      const isStuck = fit.unplaced.once & kind;
      const hopes = 1 + copies(unseen, carrier, 2);
      inputs.maybe(isStuck && hopes + (fit.unplaced.twos & kind ? 3 : 0), 6);
    }
  }

  private describeOwnChances({ board, hand, hasPlayed, isIdle }: Finish): void {
    const { inputs, fit, cleared } = this;
    const { unseen, price, stake, view, idleTurns } = this.situation;
    const share = (kinds: Kinds): number => unseen.count(kinds) / Math.max(1, unseen.size);
    cleared.board.copy(board);
    cleared.hand.copy(hand);
    clear(cleared.board, cleared.hand);
    const missing = fit.shortfall - hand.jokers;
    const bridges = above(fit.unplaced.once);
    const [helpful, harmless] = [share(fit.spare & bridges), share(fit.spare | bridges)];
    const hopeless = fit.unplaced.count(hand.once & ~below(unseen.once));
    inputs.oneOf(hand.size - 1, 16);
    inputs.maybe(hand.jokers, 3);
    inputs.amount(price(hand) / stake / 3);
    inputs.maybe(cleared.hand.count(), 9);
    inputs.amount(price(cleared.hand) / stake / 2);
    inputs.oneOf(missing + 2, 10);
    inputs.maybe(hopeless, 4);
    inputs.amount(3 * helpful);
    inputs.amount(harmless);
    // The chance that the next draw leaves a way out.
    inputs.amount(missing < 0 ? 1 : missing === 0 ? harmless : missing === 1 ? helpful : 0);
    inputs.maybe(Number(view.rules.draw === 'ifNoPlay' && !hasPlayed), 1);
    inputs.maybe(isIdle ? view.seating.players - idleTurns : 0, 3);
  }

  private describeOthersChances({ board }: Finish): void {
    const { inputs, shutOut } = this;
    const { unseen, others, passedOver, price, stake } = this.situation;
    const { open, bases, gaps } = board;
    const hidden = Math.max(1, unseen.size);
    const inReach = reachable(open, unseen.once);
    const playable = unseen.count(open) / hidden;
    inputs.maybe(gaps, 3);
    inputs.maybe(board.emptyCorners, 4);
    inputs.maybe(gaps + count(bases.once & open), 3);
    inputs.maybe(count(bases.once & below(inReach) & ~open), 3);
    inputs.amount(2 * playable);
    inputs.amount(unseen.count(inReach) / hidden);
    // The chance that the next player has nothing that fits.
    inputs.amount((1 - playable) ** (others[0] ?? 0));

    // The same, if the others hold only what they could not play.
    const mayHold = Math.max(1, unseen.count(~passedOver));
    const released = reachable(open & ~passedOver, unseen.once & ~passedOver);
    inputs.amount((1 - unseen.count(open & ~passedOver) / mayHold) ** (others[0] ?? 0));
    inputs.amount((2 * unseen.count(released)) / mayHold);
    // What they cannot play without a gap or the viewer's cards.
    shutOut.copy(unseen);
    shutOut.keep(~inReach);
    inputs.amount(shutOut.count() / mayHold);
    inputs.amount(((price(shutOut) / mayHold) * (others[0] ?? 0)) / stake);
  }
}
