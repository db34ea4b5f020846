import type { RefusalCode, Snapshot } from '@kings-corner/protocol';
import type { Attendance } from '../decision.ts';
import { memberByKey } from '../people.ts';
import type { Room } from '../room.ts';
import { maySee } from '../views.ts';
import type { Services, SharedAttendance } from './ports.ts';

/** These bound what one room can cost one process. */
export const MOST_VIEWERS = {
  /** With one key: tabs, and dead connections not yet noticed. */
  perPerson: 16,
  /** Of people who have not joined the room. */
  onlookers: 100,
};

/** Long enough that a reload does not show someone as away, or pass on the host's role. */
const LINGER_MS = 4000;

/** One connection to a room. */
export interface Viewer {
  /** The hash of its secret. */
  readonly key: string;
  send(snapshot: Snapshot): void;
  /** Tells it that it is no longer in the room. */
  close(): void;
}

/** Who has a room open: on this process by their connections, and on others by report. */
export class Audience {
  readonly viewers = new Set<Viewer>();
  attendance: Attendance = new Map();
  private readonly here = new Map<string, number>();
  private elsewhere: Attendance = new Map();
  private shared: SharedAttendance | null = null;
  private readonly departures = new Map<string, () => void>();

  constructor(
    private readonly services: Services,
    private readonly onChange: () => void,
  ) {}

  /** Whether nobody on this process has the room open, or had a moment ago. */
  get isEmpty(): boolean {
    return this.here.size === 0;
  }

  /** Starts trading reports with the other processes. */
  async share(code: string): Promise<void> {
    this.shared = await this.services.presence.share(code, (elsewhere) => {
      this.elsewhere = elsewhere;
      this.merge();
    });
  }

  /** Members and onlookers are counted apart, so that no crowd can keep a player out. */
  whyNotAdmitted(room: Room, key: string): RefusalCode | null {
    const isOnlooker = (other: string): boolean => !memberByKey(room, other);
    if (!maySee(room, key)) return 'locked';
    const isCrowded =
      this.count((other) => other === key) >= MOST_VIEWERS.perPerson ||
      (isOnlooker(key) && this.count(isOnlooker) >= MOST_VIEWERS.onlookers);
    return isCrowded ? 'too-many-people' : null;
  }

  add(viewer: Viewer): void {
    const { key } = viewer;
    this.viewers.add(viewer);
    this.departures.get(key)?.();
    this.departures.delete(key);
    if (!this.here.has(key)) this.arrive([key]);
  }

  remove(viewer: Viewer, linger: boolean): void {
    const { key } = viewer;
    if (!this.viewers.delete(viewer) || this.count((other) => other === key) > 0) return;
    const depart = (): void => this.depart(key);
    if (linger) this.departures.set(key, this.services.clock.after(LINGER_MS, depart));
    else depart();
  }

  /** Counts everyone as just arrived, so that time in which nobody could move is not charged. */
  restartClocks(): void {
    this.arrive([...this.here.keys()]);
  }

  close(): void {
    for (const cancel of this.departures.values()) cancel();
    this.shared?.leave();
    this.shared = null;
  }

  /** How many of this process's viewers have such a key. */
  private count(matches: (key: string) => boolean): number {
    return [...this.viewers].filter(({ key }) => matches(key)).length;
  }

  private arrive(keys: readonly string[]): void {
    for (const key of keys) this.here.set(key, this.services.clock.now());
    this.report();
  }

  private depart(key: string): void {
    this.departures.delete(key);
    this.here.delete(key);
    this.report();
  }

  private report(): void {
    this.shared?.report(this.here);
    this.merge();
  }

  private merge(): void {
    const all = new Map(this.elsewhere);
    for (const [key, since] of this.here) all.set(key, Math.min(since, all.get(key) ?? since));
    this.attendance = all;
    this.onChange();
  }
}
