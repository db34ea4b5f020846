// What the bot sends, one intent at a time.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Client, Trouble } from '@kings-corner/client';
import { INTENT_RATE, type RoomState, seatOf, viewFrom } from '@kings-corner/protocol';
import { MAX_PLAYERS, type View } from '@kings-corner/rules';
import type { Chooser } from './api.d.ts';
import { BotError } from './errors.ts';
import { chooseAction } from './turn.ts';
import { until } from './until.ts';

/** A little under the server's rate. Waiting out `too-fast` could cost a timed turn. */
const PACE_MS = (1100 * INTENT_RATE.seconds) / INTENT_RATE.uses;
const RETRY_MS = 1000;
/** These pass with no change to the table. */
const PASSING: readonly Trouble[] = [
  'too-fast',
  'stale',
  'offline',
  'unavailable',
  'unconfirmed',
  'no-table-open',
];

/** Resolves with the reason if it was refused. */
type Step = () => Promise<Trouble | null>;

/** `joinAs` is a name, or null for a seat link, which has its member already. */
export class Player {
  /** A bot joins and asks for a seat only once, so that a host can be rid of it. */
  private hasJoined = false;
  private wasPlaced = false;

  constructor(
    private readonly client: Client,
    private readonly joinAs: string | null,
    private readonly choose: Chooser,
  ) {}

  /** Rests for good once the client is closed. */
  async keepPlaying(): Promise<never> {
    for (;;) {
      const step = await until(
        this.client,
        ({ status, known }) => status === 'open' && known && this.nextStep(known),
      );
      const version = this.known?.version;
      const refusal = await step();
      await sleep(refusal ? RETRY_MS : PACE_MS);
      const wouldRecur = refusal && !PASSING.includes(refusal) && this.known?.version === version;
      if (wouldRecur) throw new BotError(refusal);
    }
  }

  private get known(): RoomState | null {
    return this.client.getState().known;
  }

  private nextStep(known: RoomState): Step | null {
    const { send } = this.client;
    const { room } = known;
    const me = room.people.find(({ id }) => id === room.you);
    this.hasJoined ||= me !== undefined;
    if (!me) {
      const name = this.joinAs;
      if (this.hasJoined) throw new BotError('removed');
      if (name === null) throw new BotError('dead-link');
      const isFull = room.onJoining === 'line' && room.players >= MAX_PLAYERS;
      if (isFull) throw new BotError('table-full');
      return () => this.join(name);
    }
    const seat = seatOf(room);
    this.wasPlaced ||= seat !== null || me.waiting;
    if (!this.wasPlaced) return () => send('sit', {});
    if (me.answerWithin !== null) return () => send('here', {});
    const { game } = room;
    if (seat === null || !game || game.winners || game.paused) return null;
    if (game.result)
      return room.seats[seat]?.ready ? null : () => send('ready', { round: game.round });
    const view = known.play?.turn === seat && viewFrom(known);
    return view ? () => this.move(view, seat, known.play?.last) : null;
  }

  private async join(name: string): Promise<Trouble | null> {
    const refusal = await this.client.send('join', { name });
    this.hasJoined = refusal === null;
    return refusal;
  }

  private async move(view: View, seat: number, after?: string): Promise<Trouble | null> {
    const action = await chooseAction(view, seat, this.choose);
    // Meanwhile the timer, a stand-in or the member's other device may have played.
    if (this.known?.play?.last !== after) return null;
    const earlier = this.client.getState().trouble;
    this.client.move(action);
    const { trouble } = await until(this.client, (state) => state.pending.length === 0 && state);
    return trouble && trouble !== earlier ? trouble.code : null;
  }
}
