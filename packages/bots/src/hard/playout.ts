import {
  cornersDrawnKings,
  idleStreak,
  itemAt,
  playedACard,
  type Rules,
  teamOf,
  type View,
} from '@kings-corner/rules';
import { Board, STOP, type Step, WHOLE_PILE } from '../compact/board.ts';
import { type CompactCard, Hand } from '../compact/hand.ts';
import { fromRank, KINGS, type Kinds } from '../compact/kinds.ts';
import { canGoOut } from '../compact/way-out.ts';
import { seatOf, teamOfViewer } from '../turn.ts';
import type { Finish } from './candidates.ts';
import { Ledger } from './ledger.ts';
import type { Standings } from './outlook.ts';
import type { Reading } from './reading.ts';
import { carefulStep, eagerStep } from './styles.ts';
import type { World } from './worlds.ts';

interface Player {
  readonly seat: number;
  readonly team: number;
  readonly isCareful: boolean;
  readonly hand: Hand;
}

/** The viewer's turn, as it stood when the search began. */
interface TurnSoFar {
  readonly handSize: number;
  readonly hasPlayed: boolean;
  readonly isIdle: boolean;
  /** How many turns in a row before it were idle. */
  readonly idleTurns: number;
}

/** A player with this many cards or fewer may well go out on their next turn. */
const FEW_CARDS = 2;

/** What a careful player keeps while there is time. */
const HIGH_CARDS: Kinds = fromRank(8) & ~KINGS;

/** Each joker multiplies the work of looking for a way out, so its turn counts as several. */
const JOKER_EFFORT = 3;

/**
 * Plays the rest of a round in the compact game, again and again, in the same objects.
 * It leaves out the fines and corner rewards of later turns.
 */
export class Playout {
  /** The turns played in all runs so far. The search stops by this, and never by the clock. */
  turnsPlayed = 0;

  private readonly rules: Rules;
  private readonly ledger: Ledger;
  private readonly cornersKings: boolean;
  private readonly kept: Kinds;
  private readonly players: readonly Player[];
  private readonly viewer: Player;
  private readonly start: TurnSoFar;
  private readonly board = new Board();
  private stock: readonly CompactCard[] = [];
  private drawn = 0;
  private idleTurns = 0;

  constructor(view: View, readings: readonly Reading[]) {
    const ownTeam = teamOfViewer(view);
    this.rules = view.rules;
    this.ledger = new Ledger(view);
    this.cornersKings = cornersDrawnKings(view.rules);
    this.kept = view.rules.mustPlay === 'all' ? 0 : HIGH_CARDS;
    this.players = readings.map(({ holdsBack }, seat) => {
      const team = teamOf(view.seating, seat);
      return { seat, team, isCareful: holdsBack || team === ownTeam, hand: new Hand() };
    });
    this.viewer = itemAt(this.players, seatOf(view));
    this.start = {
      handSize: view.hand.length,
      hasPlayed: playedACard(itemAt(view.turns, -1)),
      isIdle: idleStreak(view.turns) > 0,
      idleTurns: idleStreak(view.turns.slice(0, -1)),
    };
  }

  /** The standings after the round, if the viewer's turn ends so. The next run overwrites them. */
  run(finish: Finish, world: World): Standings {
    const { start, viewer, players, ledger } = this;
    this.reset(finish, world);
    ledger.rewardCorners(viewer.team, finish.corners);
    if (viewer.hand.isEmpty) return ledger.settle(players, viewer.team);
    ledger.charge(viewer.team, finish.fine);
    const played = start.hasPlayed || finish.hand.size < start.handSize;
    this.endTurn(viewer, played, !start.isIdle || finish.hasMoved);
    for (let player = viewer; this.idleTurns < players.length; ) {
      player = players[player.seat + 1] ?? players[0] ?? viewer;
      if (this.goesOut(player)) return ledger.settle(players, player.team);
    }
    return ledger.settle(players, null);
  }

  private reset(finish: Finish, world: World): void {
    this.board.copy(finish.board);
    for (const { seat, hand } of this.players) hand.copy(world.hands[seat] ?? hand);
    this.viewer.hand.copy(finish.hand);
    this.ledger.reset();
    this.stock = world.stock;
    this.drawn = 0;
    this.idleTurns = this.start.idleTurns;
  }

  /** Plays one whole turn. */
  private goesOut(player: Player): boolean {
    const { board } = this;
    const { hand, isCareful } = player;
    this.turnsPlayed += isCareful && hand.jokers > 0 ? JOKER_EFFORT ** hand.jokers : 1;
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
    return isCareful ? carefulStep(this.board, hand, kept) : eagerStep(this.board, hand);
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
    for (; this.drawn < end; this.drawn += 1) {
      const card = this.stock[this.drawn] ?? 0;
      hand.take(card);
      if (this.cornersKings && card & this.board.open & KINGS) this.board.make(card, hand);
    }
    return end > before;
  }

  private endTurn({ team, hand }: Player, played: boolean, wasBusy: boolean): void {
    const { draw } = this.rules;
    if (!played) this.ledger.payPassFee(team);
    const drew = (draw === 'end' || (draw === 'ifNoPlay' && !played)) && this.draw(hand);
    this.idleTurns = wasBusy || drew ? 0 : this.idleTurns + 1;
  }
}
