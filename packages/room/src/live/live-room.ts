import { type Answer, refusal } from '@kings-corner/protocol';
import { arrive } from '../arrival.ts';
import type { Context, Ticket } from '../decision.ts';
import { nextTask, unattendedTask } from '../due.ts';
import { knock, maySee } from '../lock.ts';
import { keysWatched, memberById } from '../members.ts';
import { settleNotice } from '../notices.ts';
import type { Notice, Room } from '../room.ts';
import { membersAt } from '../sharing.ts';
import { chatAfterFor } from '../talk.ts';
import { runDueTask } from '../tasks.ts';
import { Alarm } from './alarm.ts';
import { Audience, type Viewer } from './audience.ts';
import { Broadcaster } from './broadcaster.ts';
import type { Services } from './ports.ts';
import { Queue } from './queue.ts';
import { type Decide, type Request, SavedRoom } from './saved-room.ts';

export type Reply = (answer: Answer) => void;

function ignore(): void {}

/** A room that someone has open on this process. It does one thing at a time. */
export class LiveRoom {
  private readonly queue = new Queue(
    (err) => this.fail(err),
    () => this.onIdle(),
  );
  private readonly audience: Audience;
  private readonly broadcaster: Broadcaster;
  private readonly saved: SavedRoom;
  private readonly alarm: Alarm;
  private stopWatching = ignore;
  private noticesOut = 0;
  private readonly awaitingRest: (() => void)[] = [];
  private closed = false;

  constructor(
    private readonly code: string,
    private readonly services: Services,
    private readonly onEmpty: () => void,
  ) {
    const memberKeys = (): string[] => this.broadcaster.room?.members.map(({ key }) => key) ?? [];
    const context = (): Context => this.context();
    const refresh = (): void => this.enqueue(() => this.broadcaster.refresh());
    this.audience = new Audience(services, code, memberKeys, refresh);
    this.broadcaster = new Broadcaster(this.audience, context, services.clock, refresh);
    this.saved = new SavedRoom(code, services, {
      audience: this.audience,
      broadcaster: this.broadcaster,
      context,
      deliver: (room, notice) => void this.send(room, notice),
      askForReload: () => this.enqueue(() => this.saved.reload()),
    });
    this.alarm = new Alarm(services, (plan) =>
      this.enqueue(() => this.saved.commit((room, latest) => runDueTask(room, plan, latest))),
    );
    this.enqueue(() => this.listen());
  }

  /** Joining and reconnecting alike: the answer holds the whole room. */
  open(viewer: Viewer, ticket: Ticket, reply: Reply): void {
    const { key } = viewer;
    this.enqueue(async () => {
      const found = await this.saved.reload();
      if (typeof found === 'string') return reply(refusal(found));
      if (this.audience.isTooCrowdedFor(found, key)) return reply(refusal('too-many-people'));
      const arrived = await this.saved.commit((latest, context) => arrive(latest, ticket, context));
      if (!arrived.ok) return reply(arrived);
      const room = this.broadcaster.room ?? found;
      if (!maySee(room, key, this.services.clock.now())) return reply(refusal('locked'));
      const chat = chatAfterFor(room, key) === null ? [] : await this.saved.chatOf(room);
      this.audience.add(
        viewer,
        membersAt(room, ticket).map((member) => member.key),
      );
      this.broadcaster.refresh(viewer);
      const snapshot = this.broadcaster.wholeFor(viewer, room, chat);
      reply({ ok: true, snapshot, ...(arrived.invited && { invited: arrived.invited }) });
    }, reply);
  }

  /** The viewer waits outside, and is closed once there is an answer. `repeat` means come in. */
  knock(viewer: Viewer, name: string | null, reply: Reply): void {
    const { key } = viewer;
    this.enqueue(async () => {
      const answer = await this.saved.commit((room, context) => {
        if (maySee(room, key, context.now)) return 'repeat';
        if (this.audience.isTooCrowdedFor(room, key)) return 'too-many-people';
        return knock(room, name, key, context);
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
      this.enqueue(() => this.saved.reload());
    });
  }

  leave(viewer: Viewer): void {
    this.enqueue(() => {
      const { room } = this.broadcaster;
      this.audience.remove(viewer, room ? keysWatched(room) : []);
    });
  }

  /** The sender is answered inside the job, so that its snapshots cannot overtake each other. */
  submit(decide: Decide, request: Request, reply: Reply): void {
    this.enqueue(() => this.saved.commit(decide, request).then(reply), reply);
  }

  /** Finishes the work that is queued, and takes no more. */
  async close(): Promise<void> {
    this.closed = true;
    await this.queue.drained();
    this.release();
  }

  private async listen(): Promise<void> {
    this.stopWatching = this.services.store.watch(this.code, (version) =>
      this.enqueue(() =>
        version === this.broadcaster.room?.version ? undefined : this.saved.reload(),
      ),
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
    this.saved.stop();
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
    this.saved.distrust();
  }

  /** With nothing left to do, waits for what is due next, or leaves memory if nobody is here. */
  private onIdle(): void {
    if (this.closed) return;
    const room = this.saved.trusted;
    const context = this.context();
    const task = room && nextTask(room, context);
    const isDue = task && task.at <= context.now;
    const unattended = isDue && unattendedTask(room, context);
    const hasWork = unattended && unattended.at <= context.now;
    if (!hasWork) this.rest();
    if (this.audience.isEmpty && !hasWork && this.noticesOut === 0) {
      // All in one step, so that the next opener's room cannot overlap with this one.
      this.onEmpty();
      this.release();
      return;
    }
    this.alarm.set(task);
  }

  private context(): Context {
    const { uptime, random, keyFor, zones } = this.services;
    const { attendance, lastSeen } = this.audience;
    const now = uptime.now();
    const { steady, since } = uptime;
    const { instantOf } = zones;
    return { now, steady, servedSince: since, attendance, lastSeen, random, keyFor, instantOf };
  }

  /** Outside the queue, so that no move waits for it. */
  private async send(room: Room, notice: Notice): Promise<void> {
    const { notify, log } = this.services;
    this.noticesOut += 1;
    try {
      const retryMs = await notify(room, memberById(room, notice.member)?.key ?? '', notice);
      this.enqueue(() =>
        this.saved.commit((latest, { now }) => settleNotice(latest, notice, retryMs, now)),
      );
    } catch (err) {
      log.error({ err }, 'A notice could not be sent');
    }
    this.enqueue(() => {
      this.noticesOut -= 1;
    });
  }
}
