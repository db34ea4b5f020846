import type {
  Answer,
  Clock,
  Intent,
  IntentName,
  RefusalCode,
  Snapshot,
  Transport,
  TransportListener,
} from '@kings-corner/protocol';
import { changesFrom } from './snapshots.ts';
import {
  type Changes,
  NEXT_STATUS,
  NO_ROOM,
  type Status,
  type StatusEvent,
  type Trouble,
} from './state.ts';
import type { Store } from './store.ts';

/** How long someone who has pressed a button waits for a connection. */
export const CONNECT_MS = 12_000;
const ANSWER_MS = 6000;
/** How long a device that may have slept trusts its old connection. */
const PROBE_MS = 1200;
/** The pauses before opening again: after a fault in an open room, and after a failed opening. */
const REOPEN_MS = 1000;
const RETRY_MS = 2000;
const LASTING: readonly RefusalCode[] = [
  'unknown-table',
  'unreadable-table',
  'locked',
  'signed-out',
];

export type Created = { readonly code: string } | { readonly trouble: Trouble };

/** Null if they were let in. `withdrawn` if the caller opened or closed a room meanwhile. */
export type KnockOutcome = Trouble | 'withdrawn' | null;

interface Creation {
  readonly intent: Intent<'create'>;
  readonly resolve: (created: Created) => void;
}

/** Gets null if the connection ended first, or the answer was overdue. */
type OnAnswer = (answer: Answer | null) => void;

/** Keeps the wanted room open: the first time and after every break, by the same path. */
export class Connection {
  private readonly unanswered = new Set<OnAnswer>();
  /** A room that is wanted and has no code yet. */
  private creation: Creation | null = null;
  private onKnockEnd: ((outcome: KnockOutcome) => void) | null = null;
  private seat: Pick<Intent<'open'>, 'as' | 'with'> | null = null;
  private cancelWait: (() => void) | null = null;

  private readonly listener: TransportListener = {
    connected: () => this.handle('connected'),
    disconnected: (refusal) => this.takeBreak(refusal),
    snapshot: (snapshot) => this.takeSnapshot(snapshot),
    closed: () => this.takeClosing(),
  };

  constructor(
    private readonly store: Store,
    private readonly transport: Transport,
    private readonly clock: Clock,
    private readonly onOpen: () => void,
  ) {}

  /** The one place where the status changes. */
  handle(event: StatusEvent, changes: Changes = {}): void {
    const was = this.store.state.status;
    const status = NEXT_STATUS[was][event];
    if (status) this.store.enter(status, changes, () => this.enter(status, was, event));
    else this.store.update(changes);
  }

  open(wanted: Intent<'open'>): void {
    this.giveUpOnEntry();
    this.handle('wanted', { ...NO_ROOM, wanted });
  }

  reopenAs(member: string, companions?: string[]): void {
    this.seat = { as: member, with: companions };
  }

  create(intent: Intent<'create'>): Promise<Created> {
    this.giveUpOnEntry();
    return new Promise<Created>((resolve) => {
      const cancel = this.clock.after(CONNECT_MS, () => {
        if (this.store.state.status === 'connecting') this.close();
      });
      this.creation = {
        intent,
        resolve(created) {
          cancel();
          resolve(created);
        },
      };
      this.handle('wanted', NO_ROOM);
    });
  }

  knock({ name, ...wanted }: Intent<'knock'>): Promise<KnockOutcome> {
    this.giveUpOnEntry();
    return new Promise((resolve) => {
      this.onKnockEnd = resolve;
      const knock = { name, sign: null, isAnswered: false };
      this.handle('wanted', { ...NO_ROOM, wanted, refused: 'locked', knock });
    });
  }

  close(): void {
    this.giveUpOnEntry();
    this.handle('unwanted', NO_ROOM);
  }

  probe(): void {
    if (!this.store.state.wanted) return;
    if (this.store.state.status === 'idle') this.handle('wanted');
    else if (this.store.state.status === 'connecting') this.handle('silent');
    else this.sendOpen(PROBE_MS);
  }

  /** Sends an intent to the room, and takes the answer's snapshot before calling back. */
  ask<Name extends IntentName>(name: Name, intent: Intent<Name>, onAnswer: OnAnswer): void {
    this.request(name, intent, ANSWER_MS, (answer) => {
      if (answer?.ok && answer.snapshot) this.takeSnapshot(answer.snapshot);
      onAnswer(answer);
    });
  }

  private enter(status: Status, was: Status, event: StatusEvent): void {
    this.cancelWait?.();
    switch (status) {
      case 'idle':
        this.transport.disconnect();
        this.giveUpOnAnswers();
        break;
      case 'connecting':
        if (event === 'wanted')
          this.transport.connect(this.listener, this.store.state.wanted?.code);
        if (event === 'silent') this.transport.reconnect();
        this.giveUpOnAnswers();
        break;
      case 'opening':
        if (this.creation) this.sendCreate(this.creation);
        else this.sendOpen(ANSWER_MS);
        break;
      case 'knocking':
        this.sendKnock();
        break;
      case 'open':
        this.endKnock(null);
        this.onOpen();
        break;
      case 'waiting':
        this.cancelWait = this.clock.after(was === 'open' ? REOPEN_MS : RETRY_MS, () =>
          this.handle('waited'),
        );
        break;
    }
  }

  private request<Name extends IntentName>(
    name: Name,
    intent: Intent<Name>,
    timeoutMs: number,
    onAnswer: OnAnswer,
  ): void {
    const cancel = this.clock.after(timeoutMs, () => this.handle('silent'));
    const finish: OnAnswer = (answer) => {
      if (!this.unanswered.delete(finish)) return;
      cancel();
      onAnswer(answer);
    };
    this.unanswered.add(finish);
    this.transport.send(name, intent, finish);
  }

  private giveUpOnAnswers(): void {
    for (const finish of [...this.unanswered]) finish(null);
  }

  private sendOpen(timeoutMs: number): void {
    const { wanted } = this.store.state;
    if (!wanted) return;
    const intent = this.seat ? { code: wanted.code, ...this.seat } : wanted;
    this.request('open', intent, timeoutMs, (answer) => {
      if (!answer || this.store.state.wanted !== wanted) return;
      if (answer.ok) this.takeWhole(answer.snapshot, answer.invited && { isInvited: true });
      else this.takeRefusal(answer.code);
    });
  }

  /** It is never sent again, since that could make a second room. */
  private sendCreate(creation: Creation): void {
    this.request('create', creation.intent, ANSWER_MS, (answer) => {
      if (this.creation !== creation) return;
      if (answer?.ok && answer.snapshot?.room) {
        const { code } = answer.snapshot.room;
        this.endCreation({ code });
        this.takeWhole(answer.snapshot, { wanted: { code, secret: creation.intent.secret } });
      } else {
        this.endCreation({ trouble: answer && !answer.ok ? answer.code : 'offline' });
        this.close();
      }
    });
  }

  /** It is sent whenever the room says `locked`, since a break or a probe ends it. */
  private sendKnock(): void {
    const { wanted, knock } = this.store.state;
    if (!wanted || !knock) return;
    this.request('knock', { ...wanted, name: knock.name }, ANSWER_MS, (answer) => {
      if (!answer || this.store.state.wanted !== wanted) return;
      if (!answer.ok) this.turnAway(answer.code);
      else if (answer.sign) this.store.update({ knock: { ...knock, sign: answer.sign } });
      else this.handle('outOfStep');
    });
  }

  private turnAway(why: Trouble): void {
    this.endKnock(why);
    this.handle('denied', { refused: 'locked', knock: null });
  }

  private endKnock(outcome: KnockOutcome): void {
    this.onKnockEnd?.(outcome);
    this.onKnockEnd = null;
  }

  private giveUpOnEntry(): void {
    this.seat = null;
    this.endCreation({ trouble: 'offline' });
    this.endKnock('withdrawn');
  }

  private endCreation(created: Created): void {
    this.creation?.resolve(created);
    this.creation = null;
  }

  private takeWhole(snapshot: Snapshot | undefined, also: Changes = {}): void {
    const changes = snapshot && changesFrom(this.store.state, null, snapshot, this.clock.now());
    if (changes) this.handle('opened', { ...changes, ...also, refused: null, knock: null });
    else this.handle('failed', also);
  }

  private takeSnapshot(snapshot: Snapshot): void {
    const { known } = this.store.state;
    // With nothing known, it is from a room that is no longer wanted.
    if (!known) return;
    const changes = changesFrom(this.store.state, known, snapshot, this.clock.now());
    if (changes) this.store.update(changes);
    else this.handle('outOfStep');
  }

  private takeClosing(): void {
    const { knock } = this.store.state;
    this.handle('outOfStep', { knock: knock && { ...knock, isAnswered: true } });
  }

  private takeRefusal(code: RefusalCode): void {
    const { known, knock } = this.store.state;
    if (code === 'locked' && knock) {
      if (knock.isAnswered) this.turnAway('knock-declined');
      else this.handle('knocked');
      return;
    }
    // A locked room sends no snapshot to say that its member is one no longer.
    if (code === 'locked' && known?.room.you) this.handle('denied', { refused: 'put-out' });
    else if (LASTING.includes(code)) this.handle('denied', { refused: code });
    // A room that is already on screen stays there through a passing fault.
    else this.handle('failed', { refused: known ? null : code });
  }

  private takeBreak(refusal: RefusalCode | null): void {
    const isShown = refusal === 'wrong-protocol' || (refusal !== null && !this.store.state.known);
    const breaks = this.store.state.breaks + 1;
    this.handle('disconnected', isShown ? { breaks, refused: refusal } : { breaks });
    if (refusal && this.creation) {
      this.endCreation({ trouble: refusal });
      this.close();
    }
  }
}
