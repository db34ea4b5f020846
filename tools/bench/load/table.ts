import { itemAt } from '@kings-corner/rules';
import { chooseAction, type Sight } from './player.ts';
import type { Waiter } from './waiter.ts';

/** One player's connection, whichever framework is at the other end. */
export interface Seat {
  /** Rises with each change to the table, and is the same for all seats that have heard of it. */
  readonly version: number;
  readonly sight: Sight;
  play(action: string): void;
  /** Asks for the next round, or the next game. Only the first seat is told to. */
  deal(): void;
  close(): void;
}

/** Seats a new table at a server, or over several, and deals its first round. */
export type OpenTable = (ports: readonly number[]) => Promise<Table>;

export class Table<Player extends Seat = Seat> {
  constructor(
    readonly seats: readonly Player[],
    private readonly waiter: Waiter,
  ) {}

  get host(): Player {
    return itemAt(this.seats, 0);
  }

  /** Makes one move, and gives the milliseconds from sending it until every seat had heard. */
  async move(): Promise<number> {
    const { turn } = this.host.sight;
    if (turn === null || turn >= this.seats.length) {
      await (turn === null ? this.change(() => this.host.deal()) : this.untilBotsHavePlayed());
      return this.move();
    }
    const seat = itemAt(this.seats, turn);
    const action = chooseAction(seat.sight);
    return this.change(() => seat.play(action));
  }

  /** Sends something that changes the table, and times it until every seat has heard. */
  async change(send: () => void): Promise<number> {
    const before = this.host.version;
    const sentAt = performance.now();
    send();
    await this.waiter.until(() => this.seats.every(({ version }) => version > before));
    return performance.now() - sentAt;
  }

  close(): void {
    for (const seat of this.seats) seat.close();
  }

  /** Bots have the seats after those of the people. */
  private untilBotsHavePlayed(): Promise<void> {
    return this.waiter.until(() => (this.host.sight.turn ?? 0) < this.seats.length);
  }
}
