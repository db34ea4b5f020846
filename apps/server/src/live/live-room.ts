import type { Answer, ChatMessage, RefusalCode, Snapshot } from '@kings-corner/protocol';
import type { Context, Decision } from '../room/decision.ts';
import { nextTask } from '../room/due.ts';
import { memberByKey } from '../room/people.ts';
import { nextVersion, type Room } from '../room/room.ts';
import { runDueTask } from '../room/tasks.ts';
import { maySee } from '../room/views.ts';
import { parseDocument } from '../store/document.ts';
import { readChat } from '../store/lists.ts';
import type { SharedAttendance } from '../store/presence.ts';
import { Alarm } from './alarm.ts';
import { Audience, type Viewer } from './audience.ts';
import { newsSince } from './news.ts';
import { refusal, saveChange } from './persistence.ts';
import type { Services } from './services.ts';

/** Sockets at one table on one process, for those who have not joined it. */
const MAX_ONLOOKERS = 100;
const RETRY_MS = 1000;

export type Decide = (room: Room, context: Context) => Decision;
export type Reply = (answer: Answer) => void;

/**
 * A room that someone has open on this process. It does one thing at a time:
 * decide, save, and only then remember and tell.
 */
export class LiveRoom {
  /** The last saved version that this process has seen, and told its viewers of. */
  private room: Room | null = null;
  /** The store failed, so it may hold a later version than `room`. */
  private inDoubt = false;
  /** Who was present when viewers were last told. */
  private roll = '';
  private jobs = 0;
  private queue: Promise<void>;
  private shared: SharedAttendance | null = null;
  private cancelRetry: (() => void) | null = null;
  private closed = false;
  private readonly audience: Audience;
  private readonly alarm: Alarm;
  private readonly stopWatching: () => void;

  constructor(
    private readonly code: string,
    private readonly services: Services,
    private readonly onEmpty: () => void,
  ) {
    this.audience = new Audience(services.clock, () => this.enqueue(() => this.reportPresence()));
    this.alarm = new Alarm(services, (thought) =>
      this.submit(null, (room, context) => runDueTask(room, thought, context), ignore),
    );
    this.stopWatching = services.store.watch(code, (version) =>
      this.enqueue(() => (version === this.room?.version ? undefined : this.reload())),
    );
    const sharing = services.presence.share(code, (elsewhere) => {
      this.audience.setElsewhere(elsewhere);
      this.enqueue(() => this.tellOfPresence(null));
    });
    this.queue = sharing.then((shared) => {
      this.shared = shared;
    });
  }

  /** Joining and reconnecting alike: the answer holds the whole table. */
  open(viewer: Viewer, reply: Reply): void {
    this.enqueue(async () => {
      const room = await this.reload();
      if (typeof room === 'string') return reply(refusal(room));
      if (!maySee(room, viewer.key)) return reply(refusal('locked'));
      const known = [...this.audience.viewers].some(({ key }) => key === viewer.key);
      const invited = memberByKey(room.table, viewer.key) !== undefined && !known;
      if (!invited && this.audience.viewers.size >= MAX_ONLOOKERS) {
        return reply(refusal('too-many-people'));
      }
      const chat = await this.chatBetween(0, room);
      this.audience.add(viewer);
      this.reportPresence(viewer);
      reply({ ok: true, snapshot: newsSince(null, room, chat, this.context())(viewer.key) });
    }, reply);
  }

  leave(viewer: Viewer): void {
    this.enqueue(() => {
      const isMember = this.room !== null && memberByKey(this.room.table, viewer.key) !== undefined;
      this.audience.remove(viewer, isMember);
    });
  }

  /** The sender is answered inside the job, so that its snapshots cannot overtake each other. */
  submit(sender: Viewer | null, decide: Decide, reply: Reply): void {
    this.enqueue(async () => reply(await this.commit(sender, decide)), reply);
  }

  /** Finishes the work that is queued, and takes no more. */
  async close(): Promise<void> {
    this.closed = true;
    await this.queue;
    this.alarm.set(null);
    this.cancelRetry?.();
    this.stopWatching();
    this.shared?.leave();
  }

  private enqueue(job: () => unknown, reply: Reply = ignore): void {
    if (this.closed) {
      reply(refusal('unavailable'));
      return;
    }
    this.jobs += 1;
    this.queue = this.queue.then(async () => {
      try {
        await job();
      } catch (err) {
        this.services.log.error({ err }, 'A table could not be served');
        this.doubt();
        reply(refusal('unavailable'));
      }
      this.jobs -= 1;
      if (this.jobs === 0) this.rest();
    });
  }

  private rest(): void {
    const { room, audience } = this;
    if (audience.here.size === 0) this.onEmpty();
    else this.alarm.set(room && !this.inDoubt ? nextTask(room, audience.attendance) : null);
  }

  private context(): Context {
    const { clock, random } = this.services;
    return { now: clock.now(), random, attendance: this.audience.attendance };
  }

  private async commit(sender: Viewer | null, decide: Decide): Promise<Answer> {
    let room = this.room && !this.inDoubt ? this.room : await this.reload();
    while (typeof room !== 'string') {
      if (sender && !this.audience.viewers.has(sender)) return refusal('no-table-open');
      const context = this.context();
      const decision = decide(room, context);
      if (decision === 'repeat') return { ok: true, code: 'repeat' };
      if (typeof decision === 'string') return refusal(decision);
      const { entries } = decision;
      const next = nextVersion(room, decision.room, context.now);
      const outcome = await saveChange(this.services.store, { room: next, entries });
      if (outcome === 'saved') {
        const chat = entries.flatMap((entry) => (entry.kind === 'chat' ? [entry.message] : []));
        return { ok: true, snapshot: this.tell(room, next, chat, sender) };
      }
      if (outcome !== 'conflict') {
        this.doubt();
        return refusal(outcome);
      }
      room = await this.reload();
    }
    return refusal(room);
  }

  private doubt(): void {
    this.inDoubt = true;
    this.cancelRetry?.();
    this.cancelRetry = this.services.clock.after(RETRY_MS, () => this.enqueue(() => this.reload()));
  }

  /** Catches up with the store, and tells the viewers what they missed. */
  private async reload(): Promise<Room | RefusalCode> {
    const stored = await this.services.store.load(this.code);
    const told = this.room;
    if (!stored) return this.dismissAll('unknown-table');
    const room = stored.version === told?.version ? told : parseDocument(stored.document);
    if (room?.version !== stored.version) {
      this.services.log.error('A stored table is damaged, or from a newer release');
      return this.dismissAll('unreadable-table');
    }
    // After a restore the versions run again, and only a fresh `open` makes a client accept them.
    if (told && room.version < told.version) this.dismissAll('unavailable');
    if (room !== told)
      this.tell(told, room, told ? await this.chatBetween(told.chatCount, room) : [], null);
    if (this.inDoubt) {
      this.inDoubt = false;
      this.audience.restartClocks();
      this.reportPresence();
    }
    return room;
  }

  private dismissAll(code: RefusalCode): RefusalCode {
    this.room = null;
    for (const viewer of this.audience.viewers) this.dismiss(viewer);
    return code;
  }

  private dismiss(viewer: Viewer): void {
    this.audience.remove(viewer, false);
    viewer.close();
  }

  private async chatBetween(heard: number, { chatCount }: Room): Promise<ChatMessage[]> {
    const chat = chatCount > heard ? await readChat(this.services.store, this.code) : [];
    return chat.filter(({ number }) => number > heard && number <= chatCount);
  }

  private reportPresence(arriving: Viewer | null = null): void {
    this.shared?.report(this.audience.here);
    this.tellOfPresence(arriving);
  }

  private rollOf(room: Room): string {
    return room.table.members.map(({ key }) => this.audience.attendance.get(key)).join();
  }

  private tellOfPresence(arriving: Viewer | null): void {
    const { room } = this;
    if (room && this.rollOf(room) !== this.roll) this.tell(null, room, [], arriving);
  }

  /** Sends everyone else their snapshot, and returns the sender's for the answer to carry. */
  private tell(
    told: Room | null,
    room: Room,
    chat: readonly ChatMessage[],
    sender: Viewer | null,
  ): Snapshot | undefined {
    this.room = room;
    if (told?.tableVersion !== room.tableVersion) this.roll = this.rollOf(room);
    const snapshotFor = newsSince(told, room, chat, this.context());
    for (const viewer of this.audience.viewers) {
      if (!maySee(room, viewer.key)) this.dismiss(viewer);
      else if (viewer !== sender) viewer.send(snapshotFor(viewer.key));
    }
    return sender && this.audience.viewers.has(sender) ? snapshotFor(sender.key) : undefined;
  }
}

function ignore(): void {}
