import { type Answer, LIMITS, type Phrase, type Refusal, tidyText } from '@kings-corner/protocol';
import { type Action, formatAction } from '@kings-corner/rules';
import type { Connection } from './connection.ts';
import { bytesAsJson } from './platform.ts';
import type { PendingMove, Trouble, UnsentMessage } from './state.ts';
import type { Store } from './store.ts';

/** The server disconnects on a larger message, so it would be resent for ever. 64 bytes are framing. */
const MOST_BYTES = LIMITS.messageBytes - 64;

/** What a client had not got through when it ended, as a page does on a reload. */
export interface Leftover {
  readonly pending: readonly PendingMove[];
  readonly unsent: readonly UnsentMessage[];
  /** The number of the last message that it had heard. */
  readonly heard: number;
}

/**
 * Moves and chat show at once, and are sent with an id until the server has answered. The server
 * knows an id that it has had before, so each takes effect once.
 */
export class Outbox {
  /** Counts the times that the room was opened. Each sends everything again. */
  private openings = 0;
  /** The message that is on its way, and the number of the last one heard before it left. */
  private sent: { readonly message: UnsentMessage; readonly heard: number } | null = null;

  constructor(
    private readonly store: Store,
    private readonly connection: Connection,
    private readonly newId: () => string,
  ) {}

  move(action: Action): void {
    const { known, pending, status } = this.store.state;
    if (!known?.play) return;
    if (pending.length >= LIMITS.movesAhead) {
      this.store.update({ trouble: { code: 'offline' } });
      return;
    }
    const move = { id: this.newId(), after: pending.at(-1)?.id ?? known.play.last, action };
    if (status === 'open') this.sendMove(move);
    this.store.update({ pending: [...pending, move] });
  }

  say(text: string, phrase?: Phrase): void {
    const { wanted, unsent, status } = this.store.state;
    const message = { id: this.newId(), text, ...(phrase && { phrase }) };
    if (!wanted || bytesAsJson(message) > MOST_BYTES) {
      this.store.update({ trouble: { code: wanted ? 'bad-text' : 'no-table-open', text } });
      return;
    }
    if (status === 'open' && unsent.length === 0) this.sendMessage(message);
    this.store.update({ unsent: [...unsent, message] });
  }

  resume({ pending, unsent, heard }: Leftover): void {
    this.sent = unsent[0] ? { message: unsent[0], heard } : null;
    this.store.update({ pending, unsent });
    if (this.store.state.status === 'open') this.sendAgain();
  }

  sendAgain(): void {
    const { pending, unsent } = this.store.state;
    const [first] = unsent;
    this.openings += 1;
    for (const move of pending) this.sendMove(move);
    if (first && this.hasArrived(first)) this.finishMessage(first, null);
    else if (first) this.sendMessage(first);
  }

  private sendMove(move: PendingMove): void {
    const { openings } = this;
    const intent = { ...move, action: formatAction(move.action) };
    this.connection.ask('move', intent, (answer) => {
      const { pending } = this.store.state;
      const index = pending.indexOf(move);
      if (index === -1) return;
      if (answer?.ok) {
        this.store.update({ pending: pending.slice(index + 1) });
      } else if (this.isFinalRefusal(answer, openings)) {
        // The moves behind it counted on it.
        const trouble = { code: answer.code };
        this.store.update({ pending: pending.slice(0, index), trouble });
      }
    });
  }

  /** Messages go one at a time, so that they keep their order whatever becomes of one. */
  private sendMessage(message: UnsentMessage): void {
    const { openings } = this;
    const heard = this.store.state.known?.chat.at(-1)?.number ?? 0;
    if (this.sent?.message !== message) this.sent = { message, heard };
    this.connection.ask('chat', message, (answer) => {
      if (this.store.state.unsent[0] !== message) return;
      if (answer?.ok) this.finishMessage(message, null);
      else if (this.isFinalRefusal(answer, openings)) this.finishMessage(message, answer.code);
    });
  }

  private finishMessage(message: UnsentMessage, code: Trouble | null): void {
    const { status } = this.store.state;
    const unsent = this.store.state.unsent.filter((other) => other !== message);
    if (status === 'open' && unsent[0]) this.sendMessage(unsent[0]);
    // Nobody typed a ready phrase, so there is no text to give back.
    const typed = !message.phrase && { text: message.text };
    this.store.update({ unsent, ...(code && { trouble: { code, ...typed } }) });
  }

  /** A room keeps the ids of only its last few messages, so after a long break look in the chat. */
  private hasArrived(message: UnsentMessage): boolean {
    const { known } = this.store.state;
    if (!known || this.sent?.message !== message) return false;
    const { heard } = this.sent;
    return known.chat
      .filter(({ number, member }) => number > heard && member === known.room.you)
      .some((said) => 'text' in said && said.text === tidyText(message.text));
  }

  /** False if the intent will be sent again. Where that needs the room reopened, sees to it. */
  private isFinalRefusal(answer: Answer | null, openings: number): answer is Refusal {
    if (!answer || this.store.state.status !== 'open' || openings !== this.openings) {
      return false;
    }
    if (answer.code !== 'unconfirmed' && answer.code !== 'no-table-open') return true;
    this.connection.handle('failed');
    return false;
  }
}
