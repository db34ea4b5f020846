// Wakes the rooms in which something is due. Every process polls the one index.
import { setImmediate } from 'node:timers/promises';
import type { Rooms } from '@kings-corner/room';
import type { Resources } from './resources.ts';

const POLL_MS = 1000;
/** Few enough that a live table's move never waits long behind them. */
const AT_ONCE = 4;
/**
 * A room that was taken and not written is due again after this. So one that cannot be read holds
 * up no other, and one whose process died is not forgotten.
 */
const AGAIN_MS = 60_000;

export class Scheduler {
  private readonly running = new Set<Promise<void>>();
  private cancelPoll: () => void;
  private wasCutOff = false;
  private isStopped = false;

  constructor(
    private readonly rooms: Rooms,
    private readonly resources: Resources,
  ) {
    this.cancelPoll = resources.clock.after(0, () => this.poll());
  }

  stop(): void {
    this.isStopped = true;
    this.cancelPoll();
  }

  private async poll(): Promise<void> {
    while (!this.isStopped) {
      const codes = await this.take();
      if (codes.length === 0) break;
      for (const code of codes) await this.start(code);
    }
    if (!this.isStopped) this.cancelPoll = this.resources.clock.after(POLL_MS, () => this.poll());
  }

  /** Resolves when there is a place for another room. */
  private async start(code: string): Promise<void> {
    const run: Promise<void> = this.rooms.runDue(code).finally(() => this.running.delete(run));
    this.running.add(run);
    if (this.running.size >= AT_ONCE) await Promise.race(this.running);
    // Rooms with nothing to save would otherwise follow each other with no move read in between.
    await setImmediate();
  }

  private async take(): Promise<string[]> {
    const { store, uptime, log } = this.resources;
    const now = uptime.now();
    const codes = await store.takeDue(now, AT_ONCE, now + AGAIN_MS).catch((err: unknown) => {
      log.error({ err }, 'Could not look for tables that are due');
      return null;
    });
    // An outage lasts until the first poll that succeeds.
    if (codes === null || this.wasCutOff) uptime.noteOutage();
    this.wasCutOff = codes === null;
    return codes ?? [];
  }
}
