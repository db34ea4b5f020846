import { chooseFirstDealer, type Deal, dealCards } from './deal.ts';
import { entrantsAfter, withEntrants } from './entrants.ts';
import { changesLineUp, SAME_LINE_UP, seatsStaying } from './line-up.ts';
import { MAX_ROUNDS, type Rules } from './options.ts';
import type { Random } from './random.ts';
import { startRound } from './round.ts';
import { startingTotals } from './scoring.ts';
import type { Seating } from './seating.ts';
import type { Game } from './state.ts';

export function gameFromDeal(rules: Rules, seating: Seating, deal: Deal): Game {
  const totals = startingTotals(rules, seating);
  return startRound(
    { rules, seating, cut: [], totals, pot: 0, sheet: [], roundsMissed: [], winners: null },
    deal,
  );
}

/** The rules and seating must have no `setupProblem`. */
export function startGame(rules: Rules, seating: Seating, random: Random): Game {
  const { dealer, cut } = chooseFirstDealer(rules, seating.players, random);
  return {
    ...gameFromDeal(rules, seating, dealCards(rules, seating.players, dealer, random)),
    cut,
  };
}

/** The change must have no `lineUpProblem`. The deal passes to the next seat that there is. */
export function dealNextRound(game: Game, random: Random, change = SAME_LINE_UP): Game {
  const staying = seatsStaying(game, change);
  const players = staying.length + change.joining;
  const dealer = staying.filter((seat) => seat <= game.round.deal.dealer).length % players;
  const deal = dealCards(game.rules, players, dealer, random);
  if (!changesLineUp(change)) return startRound(game, deal);
  const next = withEntrants(game, players, entrantsAfter(game, change));
  return startRound(next, { ...deal, totals: next.totals });
}

/** Makes the round in play the last; between rounds, the next one. */
export function callLastRound(game: Game): Game {
  const rounds = Math.min(game.sheet.length + 1, game.rules.rounds ?? MAX_ROUNDS);
  return { ...game, rules: { ...game.rules, rounds } };
}
