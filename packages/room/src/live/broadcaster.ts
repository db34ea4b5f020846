import type { ChatMessage, Snapshot } from '@kings-corner/protocol';
import type { Context } from '../decision.ts';
import { keysOnShow } from '../people.ts';
import type { Room } from '../room.ts';
import { maySee, snapshotsSince } from '../views.ts';
import type { Audience, Viewer } from './audience.ts';

/** Keeps a room's viewers up to date, and remembers what they were last told. */
export class Broadcaster {
  /** The last saved version that this process has seen. */
  room: Room | null = null;
  /** Who was present, and since when, in the last room part. */
  private presenceTold = '';

  constructor(
    private readonly audience: Audience,
    private readonly context: () => Context,
  ) {}

  /** Sends everyone else what is new, and returns the sender's snapshot for the answer to carry. */
  broadcast(room: Room, chat: readonly ChatMessage[], sender?: Viewer): Snapshot | undefined {
    const told = this.room;
    this.room = room;
    return this.tell(told, room, chat, sender);
  }

  /** Tells of anyone who came or went. `except` is about to get the whole room anyway. */
  broadcastPresence(except?: Viewer): void {
    const { room } = this;
    if (room && this.presenceIn(room) !== this.presenceTold) this.tell(null, room, [], except);
  }

  /** The snapshot for a viewer who knows nothing yet. */
  wholeFor({ key }: Viewer, room: Room, chat: readonly ChatMessage[]): Snapshot {
    return snapshotsSince(null, room, chat, this.context())(key);
  }

  dismissAll(): void {
    this.room = null;
    for (const viewer of this.audience.viewers) this.dismiss(viewer);
  }

  private dismiss(viewer: Viewer): void {
    this.audience.remove(viewer, false);
    viewer.close();
  }

  private presenceIn(room: Room): string {
    const { attendance } = this.audience;
    return keysOnShow(room)
      .map((key) => attendance.get(key))
      .join();
  }

  private tell(
    told: Room | null,
    room: Room,
    chat: readonly ChatMessage[],
    sender: Viewer | undefined,
  ): Snapshot | undefined {
    const { viewers } = this.audience;
    if (told?.setupVersion !== room.setupVersion) this.presenceTold = this.presenceIn(room);
    const snapshotFor = snapshotsSince(told, room, chat, this.context());
    for (const viewer of viewers) {
      if (!maySee(room, viewer.key)) this.dismiss(viewer);
      else if (viewer !== sender) viewer.send(snapshotFor(viewer.key));
    }
    return sender && viewers.has(sender) ? snapshotFor(sender.key) : undefined;
  }
}
