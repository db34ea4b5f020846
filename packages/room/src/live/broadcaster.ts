import type { ChatMessage, Clock, Snapshot } from '@kings-corner/protocol';
import type { Context } from '../decision.ts';
import { maySee } from '../lock.ts';
import { keysWatched } from '../members.ts';
import type { Room } from '../room.ts';
import { chatSince, gainsOldChat, snapshotsSince } from '../views.ts';
import { waitsIn } from '../waiting.ts';
import { delayFor } from './alarm.ts';
import type { Audience, Viewer } from './audience.ts';

function presenceIn(room: Room, { attendance }: Context): string {
  return keysWatched(room)
    .map((key) => attendance.get(key))
    .join();
}

function mayStay(room: Room, { key, isOutside }: Viewer, now: number): boolean {
  return isOutside ? room.knocks.some((knock) => knock.key === key) : maySee(room, key, now);
}

/** Keeps a room's viewers up to date, and remembers what they were last told. */
export class Broadcaster {
  /** The last saved version that this process has seen. */
  room: Room | null = null;
  /** What the last room part showed that the room itself does not hold. */
  private told = { presence: '', waitsOver: '' };
  private timer: { readonly ms: number; cancel(): void } | null = null;

  constructor(
    private readonly audience: Audience,
    private readonly context: () => Context,
    private readonly clock: Clock,
    private readonly askForRefresh: () => void,
  ) {}

  /** Sends everyone else what is new, and returns the sender's snapshot for the answer to carry. */
  broadcast(room: Room, chat: readonly ChatMessage[], sender?: Viewer): Snapshot {
    const context = this.context();
    const waitsOver = this.watchWaits(room, context);
    const known = waitsOver === this.told.waitsOver ? this.room : null;
    const chatFor = chatSince(this.room, room, chat);
    if (room.retiredKey !== this.room?.retiredKey) this.dismissKey(room.retiredKey);
    this.room = room;
    if (known?.setupVersion !== room.setupVersion) {
      this.told = { presence: presenceIn(room, context), waitsOver };
    }
    return this.tell(room, snapshotsSince(known, room, context, chatFor), context.now, sender);
  }

  /** Tells of anyone who came or went, and of any wait that is over. `except` will get it all anyway. */
  refresh(except?: Viewer): void {
    const { room, told } = this;
    const context = this.context();
    if (!room) return;
    this.told = { presence: presenceIn(room, context), waitsOver: this.watchWaits(room, context) };
    if (this.told.presence !== told.presence || this.told.waitsOver !== told.waitsOver) {
      this.tell(room, snapshotsSince(null, room, context), context.now, except);
    }
  }

  /** The snapshot for a viewer who knows nothing yet. */
  wholeFor({ key }: Viewer, room: Room, chat: readonly ChatMessage[]): Snapshot {
    return snapshotsSince(null, room, this.context(), chatSince(null, room, chat))(key);
  }

  /** Whether telling of this room takes messages from the store, as when a guest becomes a regular. */
  needsOldChat(room: Room): boolean {
    const told = this.room;
    if (!told || told.setupVersion === room.setupVersion) return false;
    return [...this.audience.viewers].some(({ key }) => gainsOldChat(told, room, key));
  }

  dismissAll(): void {
    this.room = null;
    for (const viewer of this.audience.viewers) this.dismiss(viewer);
  }

  stop(): void {
    this.timer?.cancel();
    this.timer = null;
  }

  /** Names the waits that are over, and sees to a refresh when the next one is. */
  private watchWaits(room: Room, context: Context): string {
    let over = '';
    for (const { name, at } of waitsIn(room, context)) {
      if (at <= context.now) over += `${name},`;
      else this.refreshWithin(delayFor(at - context.now));
    }
    return over;
  }

  /** Each move puts the waits off. Ringing early now and then costs less than a new timer for each. */
  private refreshWithin(ms: number): void {
    if (this.timer && this.timer.ms <= ms) return;
    this.stop();
    const cancel = this.clock.after(ms, () => {
      this.timer = null;
      this.askForRefresh();
    });
    this.timer = { ms, cancel };
  }

  private dismissKey(key: string | null): void {
    for (const viewer of this.audience.viewers) if (viewer.key === key) this.dismiss(viewer);
  }

  private dismiss(viewer: Viewer): void {
    this.audience.remove(viewer);
    viewer.close();
  }

  private tell(
    room: Room,
    snapshotFor: (key: string) => Snapshot,
    now: number,
    sender: Viewer | undefined,
  ): Snapshot {
    const { viewers } = this.audience;
    for (const viewer of viewers) {
      if (!mayStay(room, viewer, now)) this.dismiss(viewer);
      else if (viewer !== sender && !viewer.isOutside) viewer.send(snapshotFor(viewer.key));
    }
    return sender && viewers.has(sender) ? snapshotFor(sender.key) : { version: room.version };
  }
}
