import {
  amountOf,
  type Card,
  CHOICES,
  cardOf,
  cardValue,
  cornersDrawnKings,
  handsCount,
  hasPot,
  idleStreak,
  itemAt,
  JOKER,
  JOKERS_IN_PACK,
  type Layout,
  layoutAfterTurns,
  PLACES,
  packCount,
  passFee,
  range,
  sum,
  type View,
} from '@kings-corner/rules';
import { Board } from '../compact/board.ts';
import { compactCard, Hand, type Pricer, pricerFor } from '../compact/hand.ts';
import { ALL_KINDS, type Kinds } from '../compact/kinds.ts';
import { isOpponent, seatOf } from '../turn.ts';
import type { Inputs } from './inputs.ts';
import { stakeOf } from './stakes.ts';

/** A pack has two cards of each kind. */
const TWINS = 2;

/** The cards that are neither on the table nor in the viewer's hand. */
export function unseenIn({ rules, seating, layout, hand }: View): Hand {
  const packs = packCount(rules, seating.players);
  const unseen = new Hand();
  for (let copy = 0; copy < TWINS * packs; copy += 1) unseen.add(ALL_KINDS);
  unseen.jokers = rules.jokers ? JOKERS_IN_PACK * packs : 0;
  const see = (card: Card): void => {
    if (card === JOKER) unseen.jokers -= 1;
    else unseen.remove(compactCard(card));
  };
  for (const place of PLACES) for (const face of layout[place]) see(cardOf(face));
  for (const card of hand) see(card);
  return unseen;
}

function layoutAtStart({ rules, opening, layout, turns }: View): Layout {
  const hasMoved = itemAt(turns, -1).moves.length > 0;
  return hasMoved ? layoutAfterTurns(rules, opening, turns.slice(0, -1)) : layout;
}

/** All that a seat knows which does not depend on how it ends its turn. */
export class Situation {
  readonly unseen: Hand;
  readonly stake: number;
  readonly price: Pricer;
  /** The sizes of the other hands, in the order of play. */
  readonly others: readonly number[];
  /** How many turns in a row before this one were idle. */
  readonly idleTurns: number;
  /** The kinds that had a place as the turn began. Whoever must play all they can holds none of them. */
  readonly passedOver: Kinds;

  constructor(readonly view: View) {
    const { rules, seating, handSizes, turns } = view;
    this.unseen = unseenIn(view);
    this.stake = stakeOf(rules, seating);
    this.price = handsCount(rules) ? pricerFor(rules) : () => 0;
    this.others = [...handSizes.slice(seatOf(view) + 1), ...handSizes.slice(0, seatOf(view))];
    this.passedOver = turns.length > 1 ? Board.of(layoutAtStart(view)).open : 0;
    this.idleTurns = idleStreak(turns.slice(0, -1));
  }

  /** What going out now adds to the team's lead, if the others hold average cards. */
  prize(): number {
    const { rules, totals, handSizes, pot } = this.view;
    const cards = sum(handSizes.filter((_, seat) => isOpponent(this.view, seat)));
    const caught = cards * this.averagePrice;
    const theirLoss = rules.scoring === 'pot' ? 0 : caught / (totals.length - 1);
    return rules.scoring === 'wins' ? 1 : theirLoss + (hasPot(rules) ? pot + caught : 0);
  }

  private get averagePrice(): number {
    return this.price(this.unseen) / Math.max(1, this.unseen.size);
  }

  describe(inputs: Inputs): void {
    this.describeTable(inputs);
    this.describeRules(inputs);
  }

  private describeTable(inputs: Inputs): void {
    const { view, others, unseen } = this;
    const { rules, seating, stockSize, handSizes } = view;
    const seats = range(seating.players).filter((seat) => seat !== view.seat);
    const sizes = (ofOpponents: boolean): number[] =>
      seats.filter((seat) => isOpponent(view, seat) === ofOpponents).map((s) => handSizes[s] ?? 0);
    const [opponents, partners] = [sizes(true), sizes(false)];
    const turnsLeft = Math.ceil(stockSize / rules.drawCount);
    inputs.oneOf(seating.players - 2, 7);
    inputs.maybe(partners.length, 3);
    inputs.oneOf(turnsLeft, 10);
    inputs.oneOf(Math.floor(turnsLeft / seating.players), 18);
    inputs.amount(stockSize / 30);
    inputs.oneOf((others[0] ?? 0) - 1, 14);
    inputs.maybe(others[1] ?? 0, 8);
    inputs.maybe(others.length > 2 ? (others.at(-1) ?? 0) : 0, 8);
    inputs.oneOf(Math.min(...opponents) - 1, 8);
    inputs.maybe(partners.length > 0 ? Math.min(...partners) : 0, 8);
    inputs.amount(sum(opponents) / opponents.length / 8);
    inputs.amount(sum(partners) / 8);
    inputs.maybe(unseen.jokers, 3);
    inputs.amount((this.averagePrice / this.stake) * (sum(opponents) / opponents.length / 3));
  }

  private describeRules(inputs: Inputs): void {
    const { stake, view } = this;
    const { rules, seating } = view;
    const cost = (card: Card): number => (handsCount(rules) ? cardValue(rules, card) / stake : 0);
    inputs.oneOf(CHOICES.draw.indexOf(rules.draw), 3);
    inputs.maybe(rules.drawCount - 1, 1);
    inputs.maybe(rules.mustPlay === 'all' ? 2 : Number(rules.mustFillGaps), 2);
    inputs.maybe(cornersDrawnKings(rules) ? 2 : Number(rules.mustPlay !== 'none'), 2);
    inputs.maybe(Number(!rules.playOut), 1);
    inputs.maybe(packCount(rules, seating.players) - 1, 1);
    inputs.oneOf(CHOICES.scoring.indexOf(rules.scoring), 4);
    inputs.amount(hasPot(rules) ? view.pot / stake / 2 : 0);
    inputs.amount((5 * passFee(rules)) / stake);
    inputs.amount(amountOf(rules, 'cornerReward') / stake);
    inputs.amount(cost('KS') / 3);
    inputs.amount(cost('AS'));
  }
}
