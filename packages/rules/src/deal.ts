import { isKing, JOKER, NATURALS, rankOf } from './cards.ts';
import { EMPTY_LAYOUT, emptyCorners, SIDES } from './layout.ts';
import { itemAt, range } from './lists.ts';
import { cardsInPlay, type Rules } from './options.ts';
import { type Random, shuffled } from './random.ts';
import type { Game, Round } from './state.ts';

/** The cards as they lie after the deal, before any ante or draw. */
export type Deal = Round['deal'];

/** The cards drawn in a cut for deal: everyone's, then those of each tie. */
export type Cut = Game['cut'];

export function chooseFirstDealer(
  rules: Rules,
  players: number,
  random: Random,
): { dealer: number; cut: Cut } {
  if (rules.firstDealer === 'random') return { dealer: random(players), cut: [] };
  const bestOf = rules.firstDealer === 'cutHigh' ? Math.max : Math.min;
  const cut: Cut[number][] = [];
  let seats = range(players);
  while (seats.length > 1) {
    const cards = shuffled(NATURALS, random);
    const draws = seats.map((seat) => ({ seat, card: itemAt(cards, seat) }));
    const best = bestOf(...draws.map(({ card }) => rankOf(card)));
    seats = draws.filter(({ card }) => rankOf(card) === best).map(({ seat }) => seat);
    cut.push(draws);
  }
  return { dealer: itemAt(seats, 0), cut };
}

export function dealCards(rules: Rules, players: number, dealer: number, random: Random): Deal {
  const stock = shuffled(cardsInPlay(rules, players), random);
  const hands = range(players).map(() => stock.splice(0, rules.handSize));
  let layout = EMPTY_LAYOUT;
  for (const side of SIDES) {
    while (layout[side].length === 0) {
      const card = itemAt(stock.splice(0, 1), 0);
      if (card === JOKER) {
        stock.splice(random(stock.length + 1), 0, card);
      } else {
        const toCorner = isKing(card) && rules.dealtKings === 'toCorner';
        const [place = side] = toCorner ? emptyCorners(layout) : [];
        layout = { ...layout, [place]: [card] };
      }
    }
  }
  return { dealer, hands, layout, stock };
}
