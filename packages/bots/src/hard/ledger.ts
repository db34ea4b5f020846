import { amountOf, handsCount, hasPot, passFee, type Rules, type View } from '@kings-corner/rules';
import type { Hand } from '../compact/hand.ts';
import { type Pricer, pricerFor } from '../compact/hand.ts';
import { type Standings, standingsOf } from './outlook.ts';

/** The scoring of a playout, kept in place. */
export class Ledger {
  private readonly rules: Rules;
  private readonly hasPot: boolean;
  private readonly passFee: number;
  private readonly cornerReward: number;
  private readonly handsCount: boolean;
  private readonly price: Pricer;
  private readonly opening: { readonly standings: Standings; readonly pot: number };
  private readonly standings: number[] = [];
  private pot = 0;

  constructor(view: View) {
    this.rules = view.rules;
    this.hasPot = hasPot(view.rules);
    this.passFee = passFee(view.rules);
    this.cornerReward = amountOf(view.rules, 'cornerReward');
    this.handsCount = handsCount(view.rules);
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
    this.charge(team, this.passFee);
  }

  rewardCorners(team: number, corners: number): void {
    const reward = corners * this.cornerReward;
    this.charge(team, -(this.hasPot ? Math.min(reward, this.pot) : reward));
  }

  /** Ends the round. `teamOut` is null when it was blocked. */
  settle(players: readonly { team: number; hand: Hand }[], teamOut: number | null): Standings {
    if (this.handsCount && (teamOut !== null || !this.hasPot)) {
      for (const { team, hand } of players) {
        if (team !== teamOut) this.charge(team, this.price(hand));
      }
    }
    if (teamOut === null) return this.standings;
    if (this.hasPot) this.charge(teamOut, -this.pot);
    if (this.rules.scoring === 'wins') this.charge(teamOut, -1);
    return this.standings;
  }

  charge(team: number, cost: number): void {
    this.pot += cost;
    if (cost > 0 && this.rules.scoring === 'pot') return;
    this.standings[team] = (this.standings[team] ?? 0) + cost;
  }
}
