import { setTimeout as sleep } from 'node:timers/promises';
import { pick } from '@kings-corner/rules';
import { fakeClock } from '../support/clock.ts';

/** Sent twice, these are meant to have two effects. They suffer only the kills. */
const SPARED = ['create', 'open', 'bot', 'swap'];
/** Why a table that locks people out, and is deleted in the end, may not open. */
const SHUT_OUT = ['locked', 'unknown-table'];
/** Longer than a client waits for an answer. */
const SILENCE_MS = 10_000;

/**
 * A transport that drops, delays, repeats and cuts what passes through a real one. It recovers
 * from none of that, which is the client's work, and it checks every answer of the server's.
 */
export class Mishaps {
  /** The client's clock. It moves only when an intent is lost, so a slow machine loses none. */
  readonly clock = fakeClock();
  mayBeShutOut = false;
  private readonly acknowledged = new Set();
  private readonly oldMoves = [];
  /** The connection that is up, or null. */
  private line = null;
  private version = 0;
  private invited = null;

  constructor(
    private readonly real,
    private readonly relay,
    private readonly run,
    private readonly random,
  ) {}

  connect(listener, code) {
    const relayed = {
      connected: () => {
        this.line = { queue: Promise.resolve(), isDeaf: false, overdue: new Set() };
        listener.connected();
      },
      disconnected: (refusal) => {
        if (refusal) this.run.fault(`A connection was refused: ${refusal}`);
        this.endLine();
        listener.disconnected(refusal);
      },
      snapshot: (snapshot) => this.line?.isDeaf || listener.snapshot(snapshot),
      closed: () => {
        if (!this.mayBeShutOut) this.run.fault('A table closed');
        if (!this.line?.isDeaf) listener.closed();
      },
    };
    this.real.connect(relayed, code);
  }

  reconnect() {
    this.endLine();
    this.real.reconnect();
  }

  disconnect() {
    this.endLine();
    this.real.disconnect();
  }

  /** As on a real connection, an intent that is delayed holds up those behind it. */
  send(name, intent, onAnswer) {
    const { line } = this;
    const mishap = SPARED.includes(name) ? 100 : this.random(100);
    this.run.intentsSent.add(name);
    line.queue = line.queue.then(() => this.mishandle(line, mishap, name, intent, onAnswer));
  }

  cut() {
    if (!this.line) return;
    this.run.counts.cutConnections += 1;
    this.relay.cut();
  }

  private endLine() {
    for (const timer of this.line?.overdue ?? []) clearTimeout(timer);
    this.line = null;
  }

  private async mishandle(line, mishap, name, intent, onAnswer) {
    const { counts } = this.run;
    if (line !== this.line) return;
    if (mishap < 4) {
      counts.droppedIntents += 1;
      // The server still gets the intents behind this one, but the client hears nothing more.
      line.isDeaf = true;
      void sleep(20).then(() => line === this.line && this.clock.advance(SILENCE_MS));
      return;
    }
    if (mishap < 8) {
      counts.delayedIntents += 1;
      await sleep(this.random(100));
      if (line !== this.line) return;
    }
    this.transmit(line, name, intent, (answer) => line.isDeaf || onAnswer(answer));
    if (mishap < 8) return;
    if (mishap < 14) {
      counts.repeatedIntents += 1;
      this.transmit(line, name, intent);
    } else if (mishap < 16) {
      setImmediate(() => this.cut());
    } else if (mishap < 21 && this.oldMoves.length > 0) {
      counts.oldIntentsResent += 1;
      this.transmit(line, 'move', pick(this.oldMoves, this.random));
    }
  }

  private transmit(line, name, intent, onAnswer = () => {}) {
    const timer = setTimeout(() => this.run.fault(`${name} was never answered`), this.run.stuckMs);
    line.overdue.add(timer);
    this.real.send(name, intent, (answer) => {
      clearTimeout(timer);
      line.overdue.delete(timer);
      this.check(name, intent, answer);
      onAnswer(answer);
    });
  }

  private mayBeRefused(name, code) {
    if (name === 'open') return this.mayBeShutOut && SHUT_OUT.includes(code);
    // An old move may be resent after its game, or its table, has gone.
    if (name === 'move') return code === 'stale' || (this.mayBeShutOut && /^not?-/.test(code));
    return name !== 'create' && name !== 'chat' && !/^(bad-|unavailable|unconfirmed)/.test(code);
  }

  private check(name, intent, answer) {
    const { run, acknowledged } = this;
    const { id } = intent;
    const version = answer.snapshot?.version ?? this.version;
    if (version < this.version) run.fault('A table went back to an earlier version');
    this.version = version;
    if (!answer.ok) {
      if (!this.mayBeRefused(name, answer.code)) run.fault(`${name} was refused: ${answer.code}`);
    } else if (name === 'invite') {
      this.invited ??= answer.member;
      if (answer.member !== this.invited) run.fault('An invite made two people');
    } else if (id && acknowledged.has(id)) {
      if (answer.code !== 'repeat') run.fault(`A ${name} was applied twice`);
    } else if (id) {
      acknowledged.add(id);
      if (name === 'move') this.oldMoves.push(intent);
    }
  }
}
