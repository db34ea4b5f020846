import { type Answer, type ChatMessage, type RefusalCode, refusal } from '@kings-corner/protocol';
import type { Change, Context, Decision } from '../decision.ts';
import { usedAtAfterChange } from '../due.ts';
import { formerByKey, withRecalled } from '../former.ts';
import { memberByKey } from '../members.ts';
import { withNewsOf } from '../notices.ts';
import type { Notice, Room } from '../room.ts';
import { amended } from '../versions.ts';
import type { Audience, Viewer } from './audience.ts';
import type { Broadcaster } from './broadcaster.ts';
import type { Services, WriteOutcome } from './ports.ts';
import { untilSaved } from './until-saved.ts';

const RETRY_MS = 1000;

export type Decide = (room: Room, context: Context) => Decision;

export interface Request {
  /** Gets its snapshot in the answer. */
  readonly sender?: Viewer;
  /** Whether the decision needs the sender's row, in case they are a former member. */
  readonly recalls?: boolean;
  /** Whether it needs time zones, even in a room with no weekly game. */
  readonly schedules?: boolean;
}

/** What a saved room needs of the live room that it belongs to. */
interface Parts {
  readonly audience: Audience;
  readonly broadcaster: Broadcaster;
  context(): Context;
  deliver(room: Room, notice: Notice): void;
  /** Queues a `reload`. */
  askForReload(): void;
}

function answerFor(verdict: RefusalCode | 'repeat'): Answer {
  return verdict === 'repeat' ? { ok: true, code: 'repeat' } : refusal(verdict);
}

/** A live room's dealings with the store: decide, save, and only then remember and tell. */
export class SavedRoom {
  /** Set from when the store fails until it has been read again. */
  private cancelRetry: (() => void) | null = null;

  constructor(
    private readonly code: string,
    private readonly services: Services,
    private readonly parts: Parts,
  ) {}

  /** The room as it is saved, unless a failure has left that uncertain. */
  get trusted(): Room | null {
    return this.cancelRetry ? null : this.parts.broadcaster.room;
  }

  commit(decide: Decide, { sender, recalls, schedules }: Request = {}): Promise<Answer> {
    return untilSaved(async (tries) => {
      const found = (tries === 0 && this.trusted) || (await this.reload());
      if (typeof found === 'string') return refusal(found);
      if (schedules || found.gameNight?.weekly) await this.services.zones.load();
      if (sender && !this.parts.audience.viewers.has(sender)) return refusal('no-table-open');
      const room = sender && recalls ? await this.withRowOf(found, sender.key) : found;
      const context = this.parts.context();
      const decision = decide(room, context);
      if (decision === 'delete') return this.delete(room);
      if (typeof decision === 'string') return answerFor(decision);
      return await this.save(room, decision, context, sender);
    });
  }

  /** Catches up with the store, and tells the viewers what they missed. */
  async reload(): Promise<Room | RefusalCode> {
    const { audience, broadcaster } = this.parts;
    const told = broadcaster.room;
    const room = await this.services.store.load(this.code, told);
    // After a restore the versions run again, and only a fresh `open` makes a client accept them.
    if (typeof room === 'string' || room.version < (told?.version ?? 0)) broadcaster.dismissAll();
    if (typeof room === 'string') return room;
    if (room !== told) {
      const hasChat = told && (room.chatCount > told.chatCount || broadcaster.needsOldChat(room));
      broadcaster.broadcast(room, hasChat ? await this.chatOf(room) : []);
    }
    if (this.cancelRetry) {
      this.stop();
      await audience.recall();
      audience.restartClocks();
    }
    return room;
  }

  /** The latest messages as of this version. */
  async chatOf({ chatCount }: Room): Promise<ChatMessage[]> {
    const chat = chatCount > 0 ? await this.services.store.readChat(this.code) : [];
    return chat.filter(({ number }) => number <= chatCount);
  }

  /** After a failure the store may hold a later version, so nothing goes on until it is read. */
  distrust(): void {
    this.stop();
    this.cancelRetry = this.services.clock.after(RETRY_MS, () => this.parts.askForReload());
  }

  stop(): void {
    this.cancelRetry?.();
    this.cancelRetry = null;
  }

  private async withRowOf(room: Room, key: string): Promise<Room> {
    if (memberByKey(room, key) || formerByKey(room, key)) return room;
    return withRecalled(room, await this.services.store.readFormer(this.code, key));
  }

  private async save(
    room: Room,
    change: Change,
    context: Context,
    sender?: Viewer,
  ): Promise<Answer | 'conflict'> {
    const { broadcaster } = this.parts;
    const { verdict, extras, sending = [] } = change;
    const noted = { room: withNewsOf(room, change.room, context), entries: change.entries };
    const { room: next, entries } = amended(room, noted, usedAtAfterChange(room, context));
    // Read first, so that a failed read cannot refuse a change that was saved.
    const chat = broadcaster.needsOldChat(next) ? await this.chatOf(room) : [];
    const outcome = await this.services.store.save(next, entries);
    if (outcome !== 'saved') return this.failure(outcome);
    for (const notice of sending) this.parts.deliver(next, notice);
    for (const entry of entries) if (entry.kind === 'chat') chat.push(entry.message);
    // Only an acceptance carries a snapshot, so after a verdict the sender gets it as an event.
    const snapshot = broadcaster.broadcast(next, chat, verdict ? undefined : sender);
    return verdict ? answerFor(verdict) : { ok: true, snapshot, ...extras };
  }

  private async delete({ version }: Room): Promise<Answer | 'conflict'> {
    const outcome = await this.services.store.remove(this.code, version);
    if (outcome !== 'saved') return this.failure(outcome);
    this.parts.broadcaster.dismissAll();
    return { ok: true, snapshot: { version: version + 1 } };
  }

  private failure(outcome: Exclude<WriteOutcome, 'saved'>): Answer | 'conflict' {
    if (outcome === 'conflict') return outcome;
    this.services.uptime.noteOutage();
    this.distrust();
    return refusal(outcome);
  }
}
