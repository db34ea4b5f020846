import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { planNormalTurn } from '@kings-corner/bots';
import { viewFrom } from '@kings-corner/protocol';
import { formatAction, pick } from '@kings-corner/rules';
import { Link } from './link.ts';

/** Plays as Normal does, over a network that drops, delays, repeats and cuts. */
export class Player {
  readonly link;
  /** The turns whose every move was acknowledged, by round and turn. */
  readonly turns = new Map<string, string>();
  readonly said = [];
  private readonly secret = randomUUID();
  private readonly sent = [];
  private readonly acknowledged = new Set();

  constructor(
    private readonly run,
    private readonly random,
  ) {
    this.link = new Link(run);
    run.links.add(this.link);
  }

  get room() {
    return this.link.state.room;
  }

  create(name) {
    return this.link.enter('create', { secret: this.secret, name });
  }

  open(code = this.room.code) {
    return this.link.enter('open', { code, secret: this.secret });
  }

  /** Until `isDone`, sends what `next` returns, or waits for news if that is nothing. */
  async keepAt(isDone, next) {
    while (!isDone(this.room)) {
      if (this.link.isUp) await (next(this.room) ?? this.link.changed());
      if (!this.link.isUp) await this.open();
    }
  }

  playGame() {
    return this.keepAt(
      ({ game }) => game?.winners,
      ({ game, seats }) => {
        if (!game) return null;
        if (this.chance(2)) this.link.cut();
        const view = viewFrom(this.link.state);
        if (view.seat === null) return null;
        if (view.turn === view.seat) return this.playTurn(view);
        const wantsDeal = game.result && !seats[view.seat].ready;
        return wantsDeal ? this.transmit('ready', { round: game.round }) : null;
      },
    );
  }

  private chance(percent) {
    return this.random(100) < percent;
  }

  private async playTurn(view) {
    const turn = `${view.roundNumber}.${view.turns.length - 1}`;
    if (this.turns.has(turn)) this.run.fault(`The acknowledged turn ${turn} was lost`);
    const plan = planNormalTurn(view).map(formatAction);
    const secondThoughts = plan.length > 1 && this.chance(25) ? [plan[0], 'undo'] : [];
    let after = this.link.state.play.last;
    const moves = [...secondThoughts, ...plan].map((action) => {
      const move = { id: randomUUID(), after, action };
      after = move.id;
      return move;
    });
    if (this.chance(5)) await this.say();
    if (this.sent.length > 0 && this.chance(20)) {
      this.run.counts.oldIntentsResent += 1;
      void this.sendNow('move', pick(this.sent, this.random));
    }
    await this.deliver('move', moves);
    this.sent.push(...moves);
    this.turns.set(turn, plan.join(' '));
  }

  private say() {
    const id = randomUUID();
    this.said.push(id);
    return this.deliver('chat', [{ id, text: id }]);
  }

  /** Sends all the intents ahead, and again those not yet acknowledged, until none is left. */
  private async deliver(name, intents) {
    const left = intents.filter(({ id }) => !this.acknowledged.has(id));
    if (left.length === 0) return;
    if (!this.link.isUp) await this.open();
    await Promise.all(left.map((intent) => this.transmit(name, intent)));
    await this.deliver(name, left);
  }

  private async transmit(name, intent) {
    const { counts } = this.run;
    const mishap = this.random(100);
    if (mishap < 4) {
      counts.droppedIntents += 1;
    } else if (mishap < 8) {
      counts.delayedIntents += 1;
      void sleep(this.random(100)).then(() => this.sendNow(name, intent));
    } else if (mishap < 14) {
      counts.repeatedIntents += 1;
      await Promise.all([this.sendNow(name, intent), this.sendNow(name, intent)]);
    } else {
      const answered = this.sendNow(name, intent);
      if (mishap < 16) setImmediate(() => this.link.cut());
      await answered;
    }
  }

  private async sendNow(name, intent) {
    const answer = await this.link.send(name, intent);
    const { id } = intent;
    if (!answer || !id) return;
    if (!answer.ok) {
      if (answer.code !== 'stale') this.run.fault(`${name} was refused: ${answer.code}`);
      return;
    }
    const isRepeat = answer.code === 'repeat';
    if (!isRepeat && this.acknowledged.has(id)) this.run.fault(`A ${name} was applied twice`);
    if (this.acknowledged.has(id)) return;
    this.acknowledged.add(id);
    if (isRepeat) this.run.counts.lostAnswersRecovered += 1;
    if (name === 'move') this.run.countMove();
  }
}
