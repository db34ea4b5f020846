import type { Snapshot } from '@kings-corner/protocol';
import type { Attendance } from '../decision.ts';
import { memberByKey } from '../members.ts';
import type { Room } from '../room.ts';
import type { Services, SharedAttendance } from './ports.ts';

/** These bound what one room can cost one process. */
export const MOST_VIEWERS = {
  /** Tabs, and dead connections not yet noticed. */
  perKey: 16,
  /** Of people who have not joined the room. */
  onlookers: 100,
};

/** Long enough that a reload does not show someone as away, or pass on the host's role. */
const LINGER_MS = 4000;

/** One connection to a room. */
export interface Viewer {
  readonly key: string;
  /** It has knocked, and is sent nothing. */
  readonly isOutside: boolean;
  send(snapshot: Snapshot): void;
  /** Tells it that it is no longer in the room. */
  close(): void;
}

/** Who has a room open: on this process by their connections, and on others by report. */
export class Audience {
  readonly viewers = new Set<Viewer>();
  attendance: Attendance = new Map();
  /** When each key that has gone was last here. */
  readonly lastSeen = new Map<string, number>();
  private readonly keysPresentBy = new Map<Viewer, ReadonlySet<string>>();
  private readonly here = new Map<string, number>();
  private elsewhere: Attendance = new Map();
  private shared: SharedAttendance | null = null;
  private readonly departures = new Map<string, () => void>();

  constructor(
    private readonly services: Services,
    private readonly code: string,
    private readonly memberKeys: () => readonly string[],
    private readonly onChange: () => void,
  ) {}

  /** Whether nobody on this process has the room open, or had a moment ago. */
  get isEmpty(): boolean {
    return this.here.size === 0;
  }

  /** Starts exchanging presence with the other processes. */
  async share(): Promise<void> {
    this.shared = await this.services.presence.share(this.code, (elsewhere) => {
      this.elsewhere = elsewhere;
      this.merge();
    });
  }

  /** Reads who came and went while the room was not open on this process. */
  async recall(): Promise<void> {
    for (const [key, at] of await this.services.store.readSeen(this.code)) {
      if (!this.lastSeen.has(key)) this.lastSeen.set(key, at);
    }
  }

  /** Members and onlookers are counted apart, so that no crowd can keep a player out. */
  isTooCrowdedFor(room: Room, key: string): boolean {
    const isOnlooker = (other: string): boolean => !memberByKey(room, other);
    return (
      this.count((other) => other === key) >= MOST_VIEWERS.perKey ||
      (isOnlooker(key) && this.count(isOnlooker) >= MOST_VIEWERS.onlookers)
    );
  }

  /** `companions` are the keys of those who are at the same device, and so are present too. */
  add(viewer: Viewer, companions: readonly string[] = []): void {
    const keys = new Set([viewer.key, ...companions]);
    this.viewers.add(viewer);
    this.keysPresentBy.set(viewer, keys);
    for (const key of keys) {
      this.departures.get(key)?.();
      this.departures.delete(key);
    }
    const arrivals = [...keys].filter((key) => !this.here.has(key));
    if (arrivals.length > 0) this.arrive(arrivals);
  }

  /** The keys in `lingering` stay present for a moment. */
  remove(viewer: Viewer, lingering: readonly string[] = []): void {
    const keys = this.keysPresentBy.get(viewer) ?? [];
    this.viewers.delete(viewer);
    this.keysPresentBy.delete(viewer);
    for (const key of keys) {
      if ([...this.keysPresentBy.values()].some((others) => others.has(key))) continue;
      const depart = (): void => this.depart(key);
      if (lingering.includes(key))
        this.departures.set(key, this.services.clock.after(LINGER_MS, depart));
      else depart();
    }
  }

  /** Counts everyone as just arrived, so that time in which nobody could move is not charged. */
  restartClocks(): void {
    this.arrive([...this.here.keys()]);
  }

  close(): void {
    for (const cancel of this.departures.values()) cancel();
    this.noteSeen([...this.here.keys()]);
    this.shared?.leave();
    this.shared = null;
  }

  /** How many of this process's viewers have such a key. */
  private count(matches: (key: string) => boolean): number {
    return [...this.viewers].filter(({ key }) => matches(key)).length;
  }

  private noteSeen(keys: readonly string[]): void {
    const { store, clock } = this.services;
    const kept = this.memberKeys();
    for (const key of this.lastSeen.keys()) if (!kept.includes(key)) this.lastSeen.delete(key);
    const members = keys.filter((key) => kept.includes(key));
    if (members.length > 0) store.noteSeen(this.code, members, clock.now(), kept);
  }

  private arrive(keys: readonly string[]): void {
    // Noted now as well, since a process that is killed notes no departure.
    this.noteSeen(keys);
    for (const key of keys) this.here.set(key, this.services.uptime.now());
    this.report();
  }

  private depart(key: string): void {
    this.departures.delete(key);
    this.here.delete(key);
    this.noteSeen([key]);
    this.report();
  }

  private report(): void {
    this.shared?.report(this.here);
    this.merge();
  }

  private merge(): void {
    const all = new Map(this.elsewhere);
    for (const [key, since] of this.here) all.set(key, Math.min(since, all.get(key) ?? since));
    for (const key of this.attendance.keys()) {
      const hasLeft = !all.has(key) && this.memberKeys().includes(key);
      if (hasLeft) this.lastSeen.set(key, this.services.uptime.now());
    }
    this.attendance = all;
    this.onChange();
  }
}
