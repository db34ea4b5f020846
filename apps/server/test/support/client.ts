import { randomUUID } from 'node:crypto';
import { planNormalTurn } from '@kings-corner/bots';
import { applySnapshot, PROTOCOL_VERSION, viewFrom } from '@kings-corner/protocol';
import { formatAction } from '@kings-corner/rules';
import { io } from 'socket.io-client';
import { expect, onTestFinished } from 'vitest';

/** One device, speaking the public protocol over a real socket. */
class TestClient {
  state = null;
  /** Every answer and event, in order. */
  received = [];
  private waiting = new Set<() => void>();

  constructor(
    readonly socket,
    readonly secret,
  ) {
    socket.on('snapshot', (snapshot) => this.take({ snapshot }, this.state));
    socket.on('closed', () => this.take({ closed: true }, null));
  }

  get room() {
    return this.state.room;
  }

  get view() {
    return viewFrom(this.state);
  }

  get id() {
    return this.room.you;
  }

  /** Resolves with the answer, whatever it is. */
  send(name, intent = {}) {
    return new Promise((resolve, reject) => {
      // A callback, unlike a promise, takes the snapshot before any event that follows it.
      this.socket.timeout(60_000).emit(name, intent, (error, answer) => {
        if (error) return reject(error);
        this.take(answer, name === 'open' || name === 'create' ? null : this.state);
        resolve(answer);
      });
    });
  }

  /** Sends an intent that must be accepted. */
  async do(name, intent = {}) {
    expect(await this.send(name, intent), name).toMatchObject({ ok: true });
  }

  /** Sends an intent that must be refused with this code. */
  async refused(code, name, intent = {}) {
    expect(await this.send(name, intent), name).toMatchObject({ ok: false, code });
  }

  /** Waits for the work queued in the room, and for its snapshots, by asking for nothing. */
  sync() {
    return this.refused('no-such-claim', 'answerClaim', { claim: 0, agree: false });
  }

  /** Makes moves that must be accepted, given as a list in notation. */
  async play(actions) {
    for (const action of actions.split(' ')) {
      expect(await this.move(action), action).toMatchObject({ ok: true });
    }
  }

  /** A device's socket has a null secret. */
  open(code = this.room.code, fields = {}) {
    return this.send('open', { code, secret: this.secret ?? undefined, ...fields });
  }

  move(action, fields = {}) {
    return this.send('move', { id: randomUUID(), after: this.state.play.last, action, ...fields });
  }

  /** Makes the next move that Normal would. */
  async step() {
    expect(await this.move(formatAction(planNormalTurn(this.view)[0]))).toMatchObject({ ok: true });
  }

  until(holds) {
    return new Promise<void>((resolve) => {
      const check = () => {
        if (!holds(this)) return;
        this.waiting.delete(check);
        resolve();
      };
      this.waiting.add(check);
      check();
    });
  }

  private take(message, known) {
    this.received.push(message);
    if (message.snapshot) {
      this.state = applySnapshot(known, message.snapshot);
      if (!this.state) throw new Error('A snapshot did not follow on the one before');
    }
    for (const check of this.waiting) check();
  }
}

export async function connect(url, secret = randomUUID(), options = {}) {
  const socket = io(url, {
    auth: { protocol: PROTOCOL_VERSION },
    transports: ['websocket'],
    reconnection: false,
    forceNew: true,
    ...options,
  });
  onTestFinished(() => void socket.close());
  await new Promise((resolve, reject) => socket.on('connect', resolve).on('connect_error', reject));
  return new TestClient(socket, secret);
}
