import { randomUUID } from 'node:crypto';
import { planNormalTurn } from '@kings-corner/bots';
import { createClient } from '@kings-corner/client';
import { socketIoTransport } from '@kings-corner/client/socket-io';
import { viewFrom, whyRefused } from '@kings-corner/protocol';
import { formatAction, UNDO } from '@kings-corner/rules';
import { Mishaps } from './mishaps.ts';
import { startRelay } from './relay.ts';

/** Plays as Normal does, through the client that the page uses. It makes each move only once. */
export class Player {
  readonly client;
  /** The turns whose every move was acknowledged, by round and turn. */
  readonly turns = new Map<string, string>();
  readonly said = [];
  /** What it is waiting for, and since which kill. */
  wait = null;
  readonly mishaps;
  readonly secret = randomUUID();
  private onChange = () => {};

  constructor(
    private readonly run,
    private readonly random,
    private readonly relay,
  ) {
    this.mishaps = new Mishaps(socketIoTransport(relay.url), relay, run, random);
    this.client = createClient(this.mishaps, { clock: this.mishaps.clock });
    let before = this.state;
    this.client.subscribe(() => {
      this.check(before, this.state);
      before = this.state;
      this.onChange();
    });
    run.players.add(this);
  }

  static async start(run, random) {
    return new Player(run, random, await startRelay(() => run.port()));
  }

  get state() {
    return this.client.getState();
  }

  get room() {
    return this.state.known.room;
  }

  async create(name) {
    while (!this.state.known && !this.run.isOver) {
      await this.client.create({ secret: this.secret, name });
    }
  }

  open(code, ownerLink) {
    this.client.open({ code, secret: this.secret, ownerLink });
  }

  stop() {
    this.client.close();
    this.relay.close();
    this.run.players.delete(this);
  }

  /** Until `isDone`, does what `next` returns, or waits for news if that is nothing. */
  async keepAt(isDone, next) {
    const isOpen = () => this.state.status === 'open';
    const work = async () => {
      while (!(isOpen() && isDone(this.room))) {
        await ((isOpen() && next(this.room)) || this.changed());
      }
    };
    this.wait = { until: String(isDone), since: this.run.counts.kills, over: work() };
    await this.wait.over;
    this.wait = null;
  }

  /** Sends an intent whenever it is allowed, until its effect shows. */
  achieve(name, intentFor, isDone) {
    return this.keepAt(isDone, (room) => {
      const intent = typeof intentFor === 'function' ? intentFor(room) : intentFor;
      return whyRefused(room, name, intent) ? null : this.client.send(name, intent);
    });
  }

  /** Until the table turns this device away, does what `next` returns whenever it is open. */
  async untilRefused(why, next = () => null) {
    while (this.state.refused !== why) {
      await ((this.state.status === 'open' && next()) || this.changed());
    }
  }

  playUntil(isDone) {
    return this.keepAt(isDone, ({ game, seats }) => {
      if (!game) return null;
      if (this.chance(2)) this.mishaps.cut();
      const view = viewFrom(this.state.known);
      if (view.seat === null) return null;
      if (view.turn === view.seat) return this.playTurn(view);
      const wantsDeal = game.result && !seats[view.seat].ready;
      return wantsDeal ? this.client.send('ready', { round: game.round }) : null;
    });
  }

  private changed() {
    return new Promise<void>((resolve) => {
      this.onChange = resolve;
    });
  }

  private chance(percent) {
    return this.random(100) < percent;
  }

  private async playTurn(view) {
    const turn = `${view.roundNumber}.${view.turns.length - 1}`;
    if (this.turns.has(turn)) this.run.fault(`The acknowledged turn ${turn} was lost`);
    const plan = planNormalTurn(view);
    const secondThoughts = plan.length > 1 && this.chance(25) ? [plan[0], UNDO] : [];
    if (this.chance(5)) {
      this.said.push(randomUUID());
      this.client.say(this.said.at(-1));
      // Else the game might end, and the others go home, before the message lands.
      while (this.state.unsent.length > 0) await this.changed();
    }
    for (const action of [...secondThoughts, ...plan]) this.client.move(action);
    while (this.state.pending.length > 0) await this.changed();
    this.turns.set(turn, plan.map(formatAction).join(' '));
  }

  private check(before, { status, known, pending, trouble }) {
    const { run } = this;
    if (status === 'idle') return;
    const isMeant =
      this.mishaps.mayBeShutOut && ['claim-declined', 'put-out'].includes(trouble?.code);
    if (trouble && !isMeant) run.fault(`A player was told: ${trouble.code}`);
    if (known?.version < before.known?.version)
      run.fault('A table went back to an earlier version');
    const isReopening = before.status === 'open' && (status === 'opening' || status === 'waiting');
    if (isReopening && !this.mishaps.mayBeShutOut) {
      run.fault('A snapshot did not follow on the one before');
    }
    if (status === 'open' && before.status !== 'open') run.counts.movesResent += pending.length;
    for (const move of before.pending) if (!pending.includes(move)) run.countMove();
  }
}
