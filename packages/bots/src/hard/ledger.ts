import type { Rules, View } from '@kings-corner/rules';
import type { Hand } from '../compact/hand.ts';
import { type Pricer, pricerFor } from '../compact/hand.ts';
import { type Standings, standingsOf } from './outlook.ts';

/** The scoring of a playout, kept in place. */
export class Ledger {
  private readonly rules: Rules;
  private readonly inChips: boolean;
  private readonly price: Pricer;
  private readonly opening: { readonly standings: Standings; readonly pot: number };
  private readonly standings: number[] = [];
  private pot = 0;

  constructor(view: View) {
    this.rules = view.rules;
    this.inChips = view.rules.scoring === 'chips';
    this.price = pricerFor(view.rules);
    this.opening = { standings: standingsOf(view), pot: view.pot };
  }

  reset(): void {
    this.opening.standings.forEach((standing, team) => {
      this.standings[team] = standing;
    });
    this.pot = this.opening.pot;
  }

  payPassFee(team: number): void {
    if (this.inChips) this.charge(team, this.rules.passFee);
  }

  rewardCorners(team: number, corners: number): void {
    const reward = corners * this.rules.cornerReward;
    this.charge(team, -(this.inChips ? Math.min(reward, this.pot) : reward));
  }

  /** Ends the round. `teamOut` is null when it was blocked. */
  settle(players: readonly { team: number; hand: Hand }[], teamOut: number | null): Standings {
    if (!this.inChips || (teamOut !== null && this.rules.losersPay)) {
      for (const { team, hand } of players) {
        if (team !== teamOut) this.charge(team, this.price(hand));
      }
    }
    if (this.inChips && teamOut !== null) this.charge(teamOut, -this.pot);
    return this.standings;
  }

  private charge(team: number, cost: number): void {
    this.standings[team] = (this.standings[team] ?? 0) + cost;
    this.pot += cost;
  }
}
