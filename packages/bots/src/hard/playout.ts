import {
  idleStreak,
  itemAt,
  playedACard,
  type Rules,
  teamOf,
  type View,
} from '@kings-corner/rules';
import { Board, type CompactCard, Hand, STOP, type Step, WHOLE_PILE } from '../compact/board.ts';
import { fromRank, KINGS, type Kinds } from '../compact/kinds.ts';
import { type Pricer, pricerFor } from '../compact/prices.ts';
import { canGoOut } from '../compact/way-out.ts';
import { FEW_CARDS, seatOf } from '../seats.ts';
import type { Candidate } from './candidates.ts';
import { type Standings, standingsOf } from './outlook.ts';
import type { Reading } from './reading.ts';
import { carefulStep, eagerStep } from './styles.ts';
import type { World } from './worlds.ts';

interface Player {
  readonly seat: number;
  readonly team: number;
  readonly isCareful: boolean;
  readonly hand: Hand;
}

/** What a careful player keeps while there is time. */
const HIGH_CARDS: Kinds = fromRank(8) & ~KINGS;

/**
 * Plays the rest of a round in the compact game, again and again, in the same objects.
 * It leaves out fines and the corner rewards of later turns.
 */
export class Playout {
  /** How many turns all its runs have taken: the measure of search. */
  turnsPlayed = 0;

  private readonly rules: Rules;
  private readonly price: Pricer;
  private readonly kept: Kinds;
  private readonly players: readonly Player[];
  private readonly viewer: Player;
  private readonly start;
  private readonly board = new Board();
  private readonly standings: number[];
  private stock: readonly CompactCard[] = [];
  private drawn = 0;
  private pot = 0;
  private idleTurns = 0;

  constructor(view: View, readings: readonly Reading[]) {
    const ownTeam = teamOf(view.seating, seatOf(view));
    this.rules = view.rules;
    this.price = pricerFor(view.rules);
    this.kept = view.rules.mustPlay === 'all' ? 0 : HIGH_CARDS;
    this.players = readings.map(({ holdsBack }, seat) => {
      const team = teamOf(view.seating, seat);
      return { seat, team, isCareful: holdsBack || team === ownTeam, hand: new Hand() };
    });
    this.viewer = itemAt(this.players, seatOf(view));
    this.start = {
      standings: standingsOf(view),
      pot: view.pot,
      handSize: view.hand.length,
      hasPlayed: playedACard(itemAt(view.turns, -1)),
      isIdle: idleStreak(view.turns) > 0,
      idleTurns: idleStreak(view.turns.slice(0, -1)),
    };
    this.standings = [...this.start.standings];
  }

  /** The standings after the round, if the turn ends as `candidate`. The next run overwrites them. */
  run(candidate: Candidate, corners: number, world: World): Standings {
    const { start, viewer, players } = this;
    this.reset(candidate, world);
    this.rewardCorners(corners);
    const played = start.hasPlayed || candidate.hand.size < start.handSize;
    this.endTurn(viewer, played, !start.isIdle || candidate.steps.length > 0);
    for (let player = viewer; this.idleTurns < players.length; ) {
      player = players[player.seat + 1] ?? players[0] ?? viewer;
      if (this.goesOut(player)) return this.settle(player.team);
    }
    return this.settle(null);
  }

  private reset(candidate: Candidate, world: World): void {
    this.board.copy(candidate.board);
    for (const { seat, hand } of this.players) hand.copy(world.hands[seat] ?? hand);
    this.viewer.hand.copy(candidate.hand);
    for (const { team } of this.players) this.standings[team] = this.start.standings[team] ?? 0;
    this.stock = world.stock;
    this.drawn = 0;
    this.pot = this.start.pot;
    this.idleTurns = this.start.idleTurns;
  }

  /** Plays one whole turn. */
  private goesOut(player: Player): boolean {
    const { board } = this;
    const { hand, isCareful } = player;
    this.turnsPlayed += 1;
    const drew = this.rules.draw === 'start' && this.draw(hand);
    if (isCareful && canGoOut(board, hand)) return true;
    const kept = isCareful && this.hasTime(player) ? this.kept : 0;
    let moved = false;
    let played = false;
    for (let step = this.nextStep(player, kept); step !== STOP; ) {
      board.make(step, hand);
      if (hand.isEmpty) return true;
      moved = true;
      played ||= (step & WHOLE_PILE) === 0;
      step = this.nextStep(player, kept);
    }
    this.endTurn(player, played, drew || moved);
    return false;
  }

  private nextStep({ hand, isCareful }: Player, kept: Kinds): Step {
    const lowIntoGaps = this.standings.length > 2;
    return isCareful
      ? carefulStep(this.board, hand, kept, lowIntoGaps)
      : eagerStep(this.board, hand);
  }

  /** Whether the round looks set to go on, so that a player can afford to keep cards. */
  private hasTime({ team }: Player): boolean {
    if (this.drawn === this.stock.length) return false;
    for (const other of this.players) {
      if (other.team !== team && other.hand.size <= FEW_CARDS) return false;
    }
    return true;
  }

  private draw(hand: Hand): boolean {
    const before = this.drawn;
    const end = Math.min(before + this.rules.drawCount, this.stock.length);
    for (; this.drawn < end; this.drawn += 1) hand.take(this.stock[this.drawn] ?? 0);
    return end > before;
  }

  private endTurn({ team, hand }: Player, played: boolean, wasBusy: boolean): void {
    const { scoring, passFee, draw } = this.rules;
    if (!played && scoring === 'chips') this.charge(team, passFee);
    const drew = (draw === 'end' || (draw === 'ifNoPlay' && !played)) && this.draw(hand);
    this.idleTurns = wasBusy || drew ? 0 : this.idleTurns + 1;
  }

  private rewardCorners(corners: number): void {
    const reward = corners * this.rules.cornerReward;
    const inChips = this.rules.scoring === 'chips';
    this.charge(this.viewer.team, -(inChips ? Math.min(reward, this.pot) : reward));
  }

  private charge(team: number, cost: number): void {
    this.standings[team] = (this.standings[team] ?? 0) + cost;
    this.pot += cost;
  }

  private settle(teamOut: number | null): Standings {
    const inChips = this.rules.scoring === 'chips';
    if (!inChips || (teamOut !== null && this.rules.losersPay)) {
      for (const { team, hand } of this.players) {
        if (team !== teamOut) this.charge(team, this.price(hand));
      }
    }
    if (inChips && teamOut !== null) this.charge(teamOut, -this.pot);
    return this.standings;
  }
}
