import { itemAt, range } from './lists.ts';
import { MAX_ROUNDS, type Rules } from './options.ts';
import { type Seating, seatsOf, teamCount, teamOf } from './seating.ts';
import { activeSeat, type Ending, type Game, type Payment, withRound } from './state.ts';
import { handValue } from './values.ts';

export function startingTotals(rules: Rules, seating: Seating): number[] {
  const each = rules.scoring === 'chips' ? rules.startingChips : 0;
  return range(teamCount(seating)).map((team) => each * seatsOf(seating, team).length);
}

function withTotalsChanged(game: Game, seat: number, amount: number): Game {
  const team = teamOf(game.seating, seat);
  return {
    ...game,
    totals: game.totals.with(team, itemAt(game.totals, team) + amount),
    pot: game.rules.scoring === 'chips' ? game.pot - amount : 0,
  };
}

/** A cost adds points or takes chips. A reward is a cost below zero. */
function charge(game: Game, seat: number, reason: Payment['reason'], cost: number): Game {
  const amount = game.rules.scoring === 'chips' ? 0 - cost : cost;
  const payments = [...game.round.payments, { seat, reason, amount }];
  return withRound(withTotalsChanged(game, seat, amount), { payments });
}

function chargeEach(game: Game, reason: Payment['reason'], costOf: (seat: number) => number): Game {
  return range(game.seating.players)
    .filter((seat) => costOf(seat) > 0)
    .reduce((next, seat) => charge(next, seat, reason, costOf(seat)), game);
}

export function payAntes(game: Game): Game {
  return game.rules.scoring === 'chips' ? chargeEach(game, 'ante', () => game.rules.ante) : game;
}

/** What a turn with no card played costs. */
export function passFee(rules: Rules): number {
  return rules.scoring === 'chips' ? rules.passFee : 0;
}

export function payPassFee(game: Game): Game {
  const fee = passFee(game.rules);
  return fee > 0 ? charge(game, activeSeat(game), 'pass', fee) : game;
}

/** A reward of 0 is a payment too, since an undo takes back the last payment. */
export function rewardCorner(game: Game): Game {
  const { scoring, cornerReward } = game.rules;
  const reward = scoring === 'chips' ? Math.min(cornerReward, game.pot) : cornerReward;
  return charge(game, activeSeat(game), 'corner', 0 - reward);
}

export function takeBackCornerReward(game: Game): Game {
  const { payments } = game.round;
  const { seat, amount } = itemAt(payments, -1);
  return withRound(withTotalsChanged(game, seat, -amount), { payments: payments.slice(0, -1) });
}

function handCounts({ rules, seating }: Game, { out }: Ending, seat: number): boolean {
  if (out === null) return rules.scoring === 'points';
  if (teamOf(seating, seat) === teamOf(seating, out)) return false;
  return rules.scoring === 'points' || rules.losersPay;
}

/** The teams from the best total to the worst. The best is the fewest points or the most chips. */
export function ranked(rules: Rules, totals: readonly number[]): number[] {
  const direction = rules.scoring === 'chips' ? -1 : 1;
  return range(totals.length).sort((a, b) => direction * (itemAt(totals, a) - itemAt(totals, b)));
}

function leaders(rules: Rules, totals: readonly number[]): number[] {
  const best = totals[itemAt(ranked(rules, totals), 0)];
  return range(totals.length).filter((team) => totals[team] === best);
}

function isGameOver(rules: Rules, totals: readonly number[], roundsPlayed: number): boolean {
  if (roundsPlayed >= (rules.rounds ?? MAX_ROUNDS)) return true;
  return totals.some((total) => (rules.scoring === 'chips' ? total <= 0 : total >= rules.target));
}

/** Settles fines, hands and the pot, and names the winners if that was the last round. */
export function endRound(game: Game, ending: Ending): Game {
  const { rules, round } = game;
  const fined = chargeEach(game, 'fine', (seat) => itemAt(round.fines, seat));
  const counted = chargeEach(fined, 'hand', (seat) =>
    handCounts(game, ending, seat) ? handValue(rules, itemAt(round.hands, seat)) : 0,
  );
  const settled =
    ending.out !== null && counted.pot > 0
      ? charge(counted, ending.out, 'pot', -counted.pot)
      : counted;
  const { totals } = settled;
  const sheet = [...game.sheet, totals];
  const winners = isGameOver(rules, totals, sheet.length) ? leaders(rules, totals) : null;
  return withRound({ ...settled, sheet, winners }, { ending });
}
