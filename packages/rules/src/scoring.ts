import { amountOf, handsCount, hasPot, lowestWins } from './in-force.ts';
import { itemAt, range, withItem } from './lists.ts';
import { MAX_ROUNDS, type Rules } from './options.ts';
import { type Seating, seatsOf, teamCount, teamOf } from './seating.ts';
import { activeSeat, type Ending, type Game, type Payment, withRound } from './state.ts';
import { handValue } from './values.ts';

export function startingTotals(rules: Rules, seating: Seating): number[] {
  const each = amountOf(rules, 'startingChips');
  return range(teamCount(seating)).map((team) => each * seatsOf(seating, team).length);
}

function withBooked(game: Game, { seat, amount, paid = 0 }: Payment): Game {
  const team = teamOf(game.seating, seat);
  return {
    ...game,
    totals: withItem(game.totals, team, itemAt(game.totals, team) + amount),
    pot: hasPot(game.rules) ? game.pot + paid - amount : 0,
  };
}

/** What a cost does to a total. A reward is a cost below zero. */
function effectOf(rules: Rules, cost: number): Pick<Payment, 'amount' | 'paid'> {
  if (rules.scoring === 'pot' && cost > 0) return { amount: 0, paid: cost };
  return { amount: lowestWins(rules) ? cost : 0 - cost };
}

function charge(game: Game, seat: number, reason: Payment['reason'], cost: number): Game {
  const payment = { seat, reason, ...effectOf(game.rules, cost) };
  return withRound(withBooked(game, payment), { payments: [...game.round.payments, payment] });
}

function chargeEach(game: Game, reason: Payment['reason'], costOf: (seat: number) => number): Game {
  return range(game.seating.players)
    .filter((seat) => costOf(seat) > 0)
    .reduce((next, seat) => charge(next, seat, reason, costOf(seat)), game);
}

export function payAntes(game: Game): Game {
  return chargeEach(game, 'ante', () => amountOf(game.rules, 'ante'));
}

/** What a turn with no card played costs. */
export function passFee(rules: Rules): number {
  return amountOf(rules, 'passFee');
}

export function payPassFee(game: Game): Game {
  const fee = passFee(game.rules);
  return fee > 0 ? charge(game, activeSeat(game), 'pass', fee) : game;
}

/** A reward of 0 is a payment too, since an undo takes back the last payment. */
export function rewardCorner(game: Game): Game {
  const full = amountOf(game.rules, 'cornerReward');
  const reward = hasPot(game.rules) ? Math.min(full, game.pot) : full;
  return charge(game, activeSeat(game), 'corner', 0 - reward);
}

export function takeBackCornerReward(game: Game): Game {
  const { payments } = game.round;
  const reward = itemAt(payments, -1);
  const refunded = withBooked(game, { ...reward, amount: -reward.amount });
  return withRound(refunded, { payments: payments.slice(0, -1) });
}

function handCounts({ rules, seating }: Game, { out }: Ending, seat: number): boolean {
  if (out === null) return rules.scoring === 'points';
  return handsCount(rules) && teamOf(seating, seat) !== teamOf(seating, out);
}

function rewardGoingOut(game: Game, seat: number): Game {
  if (game.rules.scoring === 'wins') return charge(game, seat, 'win', -1);
  return game.pot > 0 ? charge(game, seat, 'pot', -game.pot) : game;
}

/** The teams from the best total to the worst. */
export function ranked(rules: Rules, totals: readonly number[]): number[] {
  const direction = lowestWins(rules) ? 1 : -1;
  return range(totals.length).sort((a, b) => direction * (itemAt(totals, a) - itemAt(totals, b)));
}

function leaders(rules: Rules, totals: readonly number[]): number[] {
  const best = totals[itemAt(ranked(rules, totals), 0)];
  return range(totals.length).filter((team) => totals[team] === best);
}

/** Whether a total has reached the target, or a stack of chips has run out. */
export function isLimitReached({ scoring, target }: Rules, totals: readonly number[]): boolean {
  return totals.some((total) => (scoring === 'chips' ? total <= 0 : total >= target));
}

/** Whether the game ends with this round, counted from 1, whatever the totals. */
export function isLastRound({ rounds }: Rules, round: number): boolean {
  return round >= (rounds ?? MAX_ROUNDS);
}

function isGameOver(rules: Rules, totals: readonly number[], roundsPlayed: number): boolean {
  return isLastRound(rules, roundsPlayed) || isLimitReached(rules, totals);
}

/** Settles fines, hands and the pot, and names the winners if that was the last round. */
export function endRound(game: Game, ending: Ending): Game {
  const { rules, round } = game;
  const fined = chargeEach(game, 'fine', (seat) => itemAt(round.fines, seat));
  const counted = chargeEach(fined, 'hand', (seat) =>
    handCounts(game, ending, seat) ? handValue(rules, itemAt(round.hands, seat)) : 0,
  );
  const settled = ending.out === null ? counted : rewardGoingOut(counted, ending.out);
  const { totals } = settled;
  const sheet = [...game.sheet, totals];
  const winners = isGameOver(rules, totals, sheet.length) ? leaders(rules, totals) : null;
  return withRound({ ...settled, sheet, winners }, { ending });
}
