import type { ChatMessage, Snapshot } from '@kings-corner/protocol';
import type { Context } from '../room/decision.ts';
import { keysOnShow } from '../room/people.ts';
import type { Room } from '../room/room.ts';
import { maySee } from '../room/views.ts';
import type { Audience, Viewer } from './audience.ts';
import { newsSince } from './news.ts';

/** Keeps a room's viewers up to date, and remembers what they were last told. */
export class Announcer {
  /** The last saved version that this process has seen. */
  room: Room | null = null;
  /** Who was present, and since when, in the last room part. */
  private roll = '';

  constructor(
    private readonly audience: Audience,
    private readonly context: () => Context,
  ) {}

  /** Sends everyone else what is new, and returns the sender's snapshot for the answer to carry. */
  announce(room: Room, chat: readonly ChatMessage[], sender?: Viewer): Snapshot | undefined {
    const told = this.room;
    this.room = room;
    return this.tell(told, room, chat, sender);
  }

  /** Tells of anyone who came or went. `except` is about to get the whole table anyway. */
  announcePresence(except?: Viewer): void {
    const { room } = this;
    if (room && this.rollOf(room) !== this.roll) this.tell(null, room, [], except);
  }

  dismissAll(): void {
    this.room = null;
    for (const viewer of this.audience.viewers) this.dismiss(viewer);
  }

  private dismiss(viewer: Viewer): void {
    this.audience.remove(viewer, false);
    viewer.close();
  }

  private rollOf({ table }: Room): string {
    const { attendance } = this.audience;
    return keysOnShow(table)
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
    if (told?.tableVersion !== room.tableVersion) this.roll = this.rollOf(room);
    const snapshotFor = newsSince(told, room, chat, this.context());
    for (const viewer of viewers) {
      if (!maySee(room, viewer.key)) this.dismiss(viewer);
      else if (viewer !== sender) viewer.send(snapshotFor(viewer.key));
    }
    return sender && viewers.has(sender) ? snapshotFor(sender.key) : undefined;
  }
}
