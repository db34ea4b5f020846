import { type Answer, type ChatMessage, type RefusalCode, refusal } from '@kings-corner/protocol';
import type { Change, Context, Decision } from '../decision.ts';
import { nextTask } from '../due.ts';
import { resetIfNewEvening } from '../flow.ts';
import { knock, maySee } from '../lock.ts';
import { keysWatched, memberById, memberByKey } from '../members.ts';
import { settleNotice, withNewsOf } from '../notices.ts';
import { showOwnerLink } from '../operator.ts';
import type { Notice, Room } from '../room.ts';
import { runDueTask } from '../tasks.ts';
import { nextVersion } from '../versions.ts';
import { Alarm } from './alarm.ts';
import { Audience, type Viewer } from './audience.ts';
import { Broadcaster } from './broadcaster.ts';
import type { Services, WriteOutcome } from './ports.ts';
import { Queue } from './queue.ts';

const RETRY_MS = 1000;
/** Each conflict means that another process got a write in, so a few tries are plenty. */
const MAX_TRIES = 20;

type Decide = (room: Room, context: Context) => Decision;
type Failure = Exclude<WriteOutcome, 'saved'>;
export type Reply = (answer: Answer) => void;

function ignore(): void {}

function answerFor(verdict: RefusalCode | 'repeat'): Answer {
  return verdict === 'repeat' ? { ok: true, code: 'repeat' } : refusal(verdict);
}

/**
 * A room that someone has open on this process. It does one thing at a time:
 * decide, save, and only then remember and tell.
 */
export class LiveRoom {
  private readonly queue = new Queue(
    (err) => this.fail(err),
    () => this.onIdle(),
  );
  private readonly audience: Audience;
  private readonly broadcaster: Broadcaster;
  private readonly alarm: Alarm;
  private stopWatching = ignore;
  /** Set from when the store fails until it has been read again. */
  private cancelRetry: (() => void) | null = null;
  private noticesOut = 0;
  private readonly awaitingRest: (() => void)[] = [];
  private closed = false;

  constructor(
    private readonly code: string,
    private readonly services: Services,
    private readonly onEmpty: () => void,
  ) {
    const isMember = (key: string): boolean =>
      this.broadcaster.room !== null && memberByKey(this.broadcaster.room, key) !== undefined;
    const refresh = (): void => this.enqueue(() => this.broadcaster.refresh());
    this.audience = new Audience(services, code, isMember, refresh);
    this.broadcaster = new Broadcaster(
      this.audience,
      () => this.context(),
      services.clock,
      refresh,
    );
    this.alarm = new Alarm(services, (plan) =>
      this.enqueue(() => this.commit((room, context) => runDueTask(room, plan, context))),
    );
    this.enqueue(() => this.listen());
  }

  /** Joining and reconnecting alike: the answer holds the whole room. `link` is an owner link's key. */
  open(viewer: Viewer, reply: Reply, link?: string): void {
    this.enqueue(async () => {
      if (link) {
        await this.reload();
        const shown = await this.commit((room, context) =>
          showOwnerLink(resetIfNewEvening(room, context), { link, key: viewer.key }, context),
        );
        if (!shown.ok) return reply(shown);
      }
      const room = await this.reload();
      if (typeof room === 'string') return reply(refusal(room));
      if (!maySee(room, viewer.key, this.services.clock.now())) return reply(refusal('locked'));
      if (this.audience.isTooCrowdedFor(room, viewer.key)) return reply(refusal('too-many-people'));
      const chat = await this.chatSince(0, room);
      this.audience.add(viewer);
      this.broadcaster.refresh(viewer);
      reply({ ok: true, snapshot: this.broadcaster.wholeFor(viewer, room, chat) });
    }, reply);
  }

  /** The viewer waits outside, and is closed once there is an answer. `repeat` means come in. */
  knock(viewer: Viewer, name: string | null, reply: Reply): void {
    const { key } = viewer;
    this.enqueue(async () => {
      const answer = await this.commit((room, context) => {
        if (maySee(room, key, context.now)) return 'repeat';
        if (this.audience.isTooCrowdedFor(room, key)) return 'too-many-people';
        return knock(resetIfNewEvening(room, context), name, key, context);
      });
      const sign = answer.ok && this.broadcaster.room?.knocks.find((one) => one.key === key)?.sign;
      if (sign) this.audience.add(viewer);
      reply(sign ? { ok: true, sign } : answer);
    }, reply);
  }

  /** Reads the room, and resolves once all that is due in it is done. Notices may still be on their way. */
  look(): Promise<void> {
    return new Promise((resolve) => {
      this.awaitingRest.push(resolve);
      if (this.closed) this.rest();
      this.enqueue(() => this.reload());
    });
  }

  leave(viewer: Viewer): void {
    this.enqueue(() => {
      const { room } = this.broadcaster;
      this.audience.remove(viewer, room !== null && keysWatched(room).includes(viewer.key));
    });
  }

  /** The sender is answered inside the job, so that its snapshots cannot overtake each other. */
  submit(sender: Viewer, decide: Decide, reply: Reply): void {
    this.enqueue(() => this.commit(decide, sender).then(reply), reply);
  }

  /** Finishes the work that is queued, and takes no more. */
  async close(): Promise<void> {
    this.closed = true;
    await this.queue.drained();
    this.release();
  }

  private async listen(): Promise<void> {
    this.stopWatching = this.services.store.watch(this.code, (version) =>
      this.enqueue(() => (version === this.broadcaster.room?.version ? undefined : this.reload())),
    );
    await this.audience.share();
    await this.audience.recall();
  }

  private rest(): void {
    for (const resolve of this.awaitingRest.splice(0)) resolve();
  }

  private release(): void {
    this.closed = true;
    this.rest();
    this.alarm.set(null);
    this.broadcaster.stop();
    this.cancelRetry?.();
    this.stopWatching();
    this.audience.close();
  }

  private enqueue(job: () => unknown, reply: Reply = ignore): void {
    const refuse = (): void => reply(refusal('unavailable'));
    if (this.closed) refuse();
    else this.queue.add(job, refuse);
  }

  private fail(err: unknown): void {
    this.services.log.error({ err }, 'A table could not be served');
    this.retryStoreSoon();
  }

  /** With nothing left to do, waits for what is due next, or leaves memory if nobody is here. */
  private onIdle(): void {
    if (this.closed) return;
    const room = this.trusted();
    const context = this.context();
    const task = room && nextTask(room, context);
    const hasWork = room?.settings.slow && task && task.at <= context.now;
    if (!hasWork) this.rest();
    if (this.audience.isEmpty && !hasWork && this.noticesOut === 0) {
      // All in one step, so that the next opener's room cannot overlap with this one.
      this.onEmpty();
      this.release();
      return;
    }
    this.alarm.set(task);
  }

  /** The room as it is saved, unless a failure has left that uncertain. */
  private trusted(): Room | null {
    return this.cancelRetry ? null : this.broadcaster.room;
  }

  private context(): Context {
    const { uptime, random, nameAfter } = this.services;
    const { attendance, lastSeen } = this.audience;
    const now = uptime.now();
    return {
      now,
      steady: uptime.steady,
      servedSince: uptime.since,
      attendance,
      lastSeen,
      random,
      nameAfter,
    };
  }

  private async commit(decide: Decide, sender?: Viewer): Promise<Answer> {
    for (let tries = 0; tries < MAX_TRIES; tries += 1) {
      const room = (tries === 0 && this.trusted()) || (await this.reload());
      if (typeof room === 'string') return refusal(room);
      if (sender && !this.audience.viewers.has(sender)) return refusal('no-table-open');
      const context = this.context();
      const decision = decide(room, context);
      if (typeof decision === 'string' && decision !== 'delete') return answerFor(decision);
      const answer = await (decision === 'delete'
        ? this.delete(room)
        : this.save(room, decision, context, sender));
      if (typeof answer !== 'string') return answer;
      if (answer !== 'conflict') {
        this.services.uptime.noteOutage();
        this.retryStoreSoon();
        return refusal(answer);
      }
    }
    throw new Error('The store reports a conflict with every write');
  }

  private async save(
    room: Room,
    change: Change,
    context: Context,
    sender?: Viewer,
  ): Promise<Answer | Failure> {
    const { entries, verdict, sending = [] } = change;
    const next = nextVersion(room, withNewsOf(room, change.room, context), context.now);
    const outcome = await this.services.store.save(next, entries);
    if (outcome !== 'saved') return outcome;
    for (const notice of sending) void this.send(next, notice);
    const chat = entries.filter((entry) => entry.kind === 'chat').map(({ message }) => message);
    // Only an acceptance carries a snapshot, so after a verdict the sender gets it as an event.
    const snapshot = this.broadcaster.broadcast(next, chat, verdict ? undefined : sender);
    return verdict ? answerFor(verdict) : { ok: true, snapshot };
  }

  /** Outside the queue, so that no move waits for it. */
  private async send(room: Room, notice: Notice): Promise<void> {
    const { notify, log } = this.services;
    this.noticesOut += 1;
    try {
      const retryMs = await notify(room, memberById(room, notice.member)?.key ?? '', notice);
      this.enqueue(() =>
        this.commit((latest, { now }) => settleNotice(latest, notice, retryMs, now)),
      );
    } catch (err) {
      log.error({ err }, 'A notice could not be sent');
    }
    this.enqueue(() => {
      this.noticesOut -= 1;
    });
  }

  private async delete({ version }: Room): Promise<Answer | Failure> {
    const outcome = await this.services.store.remove(this.code, version);
    if (outcome !== 'saved') return outcome;
    this.broadcaster.dismissAll();
    return { ok: true, snapshot: { version: version + 1 } };
  }

  /** After a failure the store may hold a later version, so nothing goes on until it is read. */
  private retryStoreSoon(): void {
    this.alarm.set(null);
    this.cancelRetry?.();
    this.cancelRetry = this.services.clock.after(RETRY_MS, () => this.enqueue(() => this.reload()));
  }

  /** Catches up with the store, and tells the viewers what they missed. */
  private async reload(): Promise<Room | RefusalCode> {
    const told = this.broadcaster.room;
    const room = await this.services.store.load(this.code, told);
    // After a restore the versions run again, and only a fresh `open` makes a client accept them.
    if (typeof room === 'string' || room.version < (told?.version ?? 0)) {
      this.broadcaster.dismissAll();
    }
    if (typeof room === 'string') return room;
    if (room !== told) {
      this.broadcaster.broadcast(room, told ? await this.chatSince(told.chatCount, room) : []);
    }
    if (this.cancelRetry) {
      this.cancelRetry();
      this.cancelRetry = null;
      await this.audience.recall();
      this.audience.restartClocks();
    }
    return room;
  }

  private async chatSince(heard: number, { chatCount }: Room): Promise<ChatMessage[]> {
    const chat = chatCount > heard ? await this.services.store.readChat(this.code) : [];
    return chat.filter(({ number }) => number > heard && number <= chatCount);
  }
}
