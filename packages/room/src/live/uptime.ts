import type { Clock } from '@kings-corner/protocol';

const BEAT_MS = 1000;
/** No beat comes this late on a machine that is awake, under a clock that nobody has set. */
const JUMP_MS = 5000;
const JUMPS_KEPT = 16;

interface Jump {
  readonly from: number;
  readonly to: number;
}

/**
 * Wall clocks are set, and laptops sleep. Timers are monotonic, so a steady beat of them shows
 * when the clock has jumped, and waits can leave out what nobody lived through.
 */
export class Uptime {
  private startedAt: number;
  private jumps: readonly Jump[] = [];
  /** Null unless it is watching. */
  private readAt: number | null = null;
  private cancelBeat = (): void => {};

  constructor(private readonly clock: Clock) {
    this.startedAt = clock.now();
  }

  /** Since when rooms have been served with no jump or outage. */
  get since(): number {
    return this.startedAt;
  }

  /** Until this is called, the clock is trusted. */
  watch(): void {
    this.readAt = this.now();
    this.cancelBeat = this.clock.after(BEAT_MS, () => this.watch());
  }

  stop(): void {
    this.cancelBeat();
    this.readAt = null;
  }

  now(): number {
    const [from, to] = [this.readAt, this.clock.now()];
    if (from === null) return to;
    this.readAt = to;
    if (to - from > JUMP_MS || from - to > BEAT_MS) {
      this.jumps = [...this.jumps, { from, to }].slice(-JUMPS_KEPT);
      this.startedAt = to;
    }
    return to;
  }

  /** Notes that nobody could have moved until now. */
  noteOutage(): void {
    this.startedAt = this.now();
  }

  /** Where a time that was noted earlier lies on the clock as it reads now. */
  readonly steady = (time: number): number => {
    let moved = time;
    for (const [index, { from, to }] of this.jumps.entries()) {
      const until = this.jumps[index + 1]?.from ?? this.readAt ?? to;
      const isFromAfter = moved >= to && moved <= until + BEAT_MS;
      if (moved <= from && !isFromAfter) moved += to - from;
    }
    return moved;
  };
}
