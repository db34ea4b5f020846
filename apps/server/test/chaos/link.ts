import { setTimeout as sleep } from 'node:timers/promises';
import { applySnapshot, PROTOCOL_VERSION } from '@kings-corner/protocol';
import { io } from 'socket.io-client';

/** One device's connection, which may end at any moment and is then made again. */
export class Link {
  state = null;
  private socket = null;
  private onChange = () => {};

  constructor(private readonly run) {}

  get isUp() {
    return this.socket?.connected === true;
  }

  /** Connects and sends `open` or `create`, until that is answered. */
  async enter(name, intent) {
    const seen = this.state?.version ?? 0;
    let answer = null;
    while (!answer) {
      if (this.run.isOver) throw new Error('The run is over');
      await this.connect();
      answer = await this.send(name, intent);
      if (!answer) await sleep(25);
    }
    if (!answer.ok) throw new Error(`${name} was refused: ${answer.code}`);
    if (this.state.version < seen) this.run.fault('A table went back to an earlier version');
  }

  /** Resolves with the answer, or with null if the connection ends first. */
  send(name, intent) {
    return new Promise((resolve) => {
      if (!this.isUp) return resolve(null);
      this.socket.timeout(this.run.stuckMs).emit(name, intent, (error, answer) => {
        if (error && this.isUp) this.run.fault(`${name} was never answered`);
        const known = name === 'open' || name === 'create' ? null : this.state;
        if (answer?.snapshot) this.take(known, answer.snapshot);
        resolve(error ? null : answer);
      });
    });
  }

  /** Resolves at the next snapshot, or when the connection ends. */
  changed() {
    return new Promise<void>((resolve) => {
      this.onChange = resolve;
    });
  }

  /** Ends the connection as a network does, with no goodbye. */
  cut() {
    if (!this.isUp) return;
    this.run.counts.cutConnections += 1;
    this.socket.io.engine.transport.ws.terminate();
  }

  close() {
    this.socket?.close();
  }

  private async connect() {
    this.close();
    this.socket = io(await this.run.url(), {
      auth: { protocol: PROTOCOL_VERSION },
      transports: ['websocket'],
      reconnection: false,
      forceNew: true,
    });
    this.socket.on('snapshot', (snapshot) => this.take(this.state, snapshot));
    this.socket.on('closed', () => this.run.fault('A table closed'));
    this.socket.on('disconnect', () => this.onChange());
    return new Promise((resolve) => {
      for (const event of ['connect', 'connect_error', 'disconnect'])
        this.socket.on(event, resolve);
    });
  }

  private take(known, snapshot) {
    const state = applySnapshot(known, snapshot);
    if (state) this.state = state;
    else this.run.fault('A snapshot did not follow on the one before');
    this.onChange();
  }
}
