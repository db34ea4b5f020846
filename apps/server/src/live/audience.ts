import type { Snapshot } from '@kings-corner/protocol';
import type { Clock } from '../clock.ts';
import type { Attendance } from '../room/decision.ts';

/** Long enough that a reload does not show someone as away, or pass on the host's role. */
const LINGER_MS = 4000;

/** One socket at a table. */
export interface Viewer {
  /** The hash of its secret. */
  readonly key: string;
  send(snapshot: Snapshot): void;
  /** Tells it that it is no longer at the table. */
  close(): void;
}

/** Who has a room open: on this process by their sockets, and on others by report. */
export class Audience {
  readonly viewers = new Set<Viewer>();
  /** This process's part of the attendance. */
  readonly here = new Map<string, number>();
  attendance: Attendance = new Map();
  private elsewhere: Attendance = new Map();
  private readonly departures = new Map<string, () => void>();

  constructor(
    private readonly clock: Clock,
    private readonly onDeparture: () => void,
  ) {}

  add(viewer: Viewer): void {
    this.viewers.add(viewer);
    this.cancelDeparture(viewer.key);
    if (!this.here.has(viewer.key)) this.here.set(viewer.key, this.clock.now());
    this.merge();
  }

  remove(viewer: Viewer, linger: boolean): void {
    const { key } = viewer;
    if (!this.viewers.delete(viewer)) return;
    if ([...this.viewers].some((other) => other.key === key)) return;
    if (linger)
      this.departures.set(
        key,
        this.clock.after(LINGER_MS, () => this.depart(key)),
      );
    else this.depart(key);
  }

  setElsewhere(elsewhere: Attendance): void {
    this.elsewhere = elsewhere;
    this.merge();
  }

  /** Counts everyone as just arrived, so that time in which nobody could move is not charged. */
  restartClocks(): void {
    for (const key of this.here.keys()) this.here.set(key, this.clock.now());
    this.merge();
  }

  private cancelDeparture(key: string): void {
    this.departures.get(key)?.();
    this.departures.delete(key);
  }

  private depart(key: string): void {
    this.departures.delete(key);
    this.here.delete(key);
    this.merge();
    this.onDeparture();
  }

  private merge(): void {
    const all = new Map(this.elsewhere);
    for (const [key, since] of this.here) all.set(key, Math.min(since, all.get(key) ?? since));
    this.attendance = all;
  }
}
