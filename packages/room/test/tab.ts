import { planNormalTurn } from '@kings-corner/bots';
import { applySnapshot, viewFrom } from '@kings-corner/protocol';
import { formatAction } from '@kings-corner/rules';
import { expect } from 'vitest';
import { Session } from '../src/index.ts';
import { gateOf } from './gate.ts';

let idsUsed = 0;

/** One connection, straight to the rooms. Several may share a secret. */
export class Tab {
  state = null;
  session = null;
  timesClosed = 0;
  /** As of its last `open`. */
  key = null;
  token = null;
  alsoHolds = [];
  gate = gateOf(this);

  constructor(
    public rooms,
    readonly secret,
  ) {}

  get room() {
    return this.state.room;
  }

  get id() {
    return this.room.you;
  }

  get view() {
    return viewFrom(this.state);
  }

  get isOnTurn() {
    return Boolean(this.state?.room.you) && this.room.seats[this.state.play?.turn]?.id === this.id;
  }

  person(name) {
    return this.room.people.find((one) => one.name === name);
  }

  send(name, intent = {}) {
    const isEntry = ['open', 'create', 'knock'].includes(name);
    this.session ??= new Session(
      this.rooms,
      {
        snapshot: (snapshot) => this.take(snapshot),
        closed: () => {
          this.state = null;
          this.timesClosed += 1;
        },
      },
      this.gate,
    );
    return new Promise((resolve) =>
      this.session.receive(name, intent, (answer) => {
        if (isEntry) this.state = null;
        if (answer.snapshot && (isEntry || this.state)) this.take(answer.snapshot);
        resolve(answer);
      }),
    );
  }

  async do(name, intent) {
    const answer = await this.send(name, intent);
    expect(answer, name).toMatchObject({ ok: true });
    return answer;
  }

  async refused(code, name, intent) {
    expect(await this.send(name, intent), name).toMatchObject({ ok: false, code });
  }

  move(action = formatAction(planNormalTurn(viewFrom(this.state))[0])) {
    idsUsed += 1;
    return this.do('move', { id: `m${idsUsed}`, after: this.state.play.last, action });
  }

  say(text) {
    idsUsed += 1;
    return this.do('chat', { id: `c${idsUsed}`, text });
  }

  close() {
    this.session?.end();
    this.session = null;
    this.state = null;
  }

  private take(snapshot) {
    this.state = applySnapshot(this.state, snapshot);
    if (!this.state) throw new Error('A snapshot did not follow on the one before');
  }
}
