import type { Move, View } from '@kings-corner/rules';
import { movesFor, movesOut } from '../compact/translate.ts';
import { type Candidate, candidatesFor, type Finish, finishAt, gainAt } from './candidates.ts';
import { Features } from './features.ts';
import type { Network } from './network.ts';
import { Situation } from './situation.ts';

export interface Choice {
  readonly candidate: Candidate;
  readonly worth: number;
}

/** Weighs the ways to end one turn. It knows only the seat's view. */
export class Judge {
  readonly features: Features;
  readonly stake: number;
  private readonly situation: Situation;

  constructor(
    private readonly view: View,
    private readonly network: Network,
  ) {
    this.situation = new Situation(view);
    this.features = new Features(this.situation);
    this.stake = this.situation.stake;
    network.reset();
  }

  /** How far the team should gain on the others by the round's end, in the table's points. */
  worthOf(finish: Finish): number {
    const { view, situation, network, features } = this;
    const rest = finish.hand.isEmpty
      ? situation.prize()
      : this.stake * network.value(features.of(finish));
    return gainAt(view, finish) + rest;
  }

  bestOf(candidates: readonly Candidate[]): Choice {
    return candidates
      .map((candidate) => ({ candidate, worth: this.worthOf(finishAt(this.view, candidate)) }))
      .reduce((best, choice) => (choice.worth > best.worth ? choice : best));
  }

  /** A way out, if there is one. Otherwise the moves after which to end the turn. */
  bestLine(): Move[] {
    const { view } = this;
    return movesOut(view) ?? movesFor(view, this.bestOf(candidatesFor(view)).candidate.steps);
  }
}
