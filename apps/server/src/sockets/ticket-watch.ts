// Gives a socket its tickets, and notices when the one that it came in by no longer holds.
import { type Refusal, refusal } from '@kings-corner/protocol';
import type { Ticket } from '@kings-corner/room';
import type { Logger } from 'pino';
import { hashesOf, identify, type Tokens } from '../people/caller.ts';
import { type Entrance, ticketFor } from '../people/tickets.ts';
import { hideTable, keepSeat } from '../store/seats.ts';
import type { Store } from '../store/store.ts';

function seatsOn(ticket: Ticket | Refusal): string {
  return ticket.ok ? [ticket.key, ...ticket.kin.toSorted()].join() : ticket.code;
}

/** For one socket, which is at one room at a time. */
export class TicketWatch {
  private stops: (() => void)[] = [];
  private isClosed = false;

  /** `onEnded` is called if any process changes who the socket is, or signs its device out. */
  constructor(
    private readonly tokens: Tokens,
    private readonly onEnded: () => void,
    private readonly options: { readonly store: Store; readonly log: Logger },
  ) {}

  issue(entrance: Entrance): Promise<Ticket | Refusal> {
    this.stop();
    const issued = this.lookUp(entrance, true);
    // What a socket sent before it closed is still served, and must leave nothing behind.
    const topics = this.isClosed ? [] : [entrance.code, ...hashesOf(this.tokens)];
    this.stops = topics.map((topic) =>
      this.options.store.watchAccess(topic, () => this.check(entrance, issued)),
    );
    return issued;
  }

  close(): void {
    this.isClosed = true;
    this.stop();
  }

  private stop(): void {
    for (const stop of this.stops) stop();
    this.stops = [];
  }

  private async lookUp(entrance: Entrance, isUse: boolean): Promise<Ticket | Refusal> {
    const { store } = this.options;
    const caller = await identify(store.db, this.tokens);
    if (caller === 'signed-out') return refusal(caller);
    const found = await ticketFor(store.db, caller, entrance, store.clock.now());
    if (!found) return { ...refusal('bad-intent'), detail: 'secret: is required' };

    const { ticket, held } = found;
    const { device } = caller ?? {};
    // A link to a seat that it had already must still end if the device is signed out.
    const isNewLink = !ticket.isNewDevice && !held.some(({ link }) => link === ticket.link);
    const link = isNewLink ? ticket.link : null;
    if (isUse && device && (link || held.some(({ is_hidden }) => is_hidden))) {
      await store.transaction(async ({ db }) => {
        if (link) await keepSeat(db, ticket, { device: device.id, link });
        await hideTable(db, device, ticket.code, 0);
      });
    }
    return ticket;
  }

  private async check(entrance: Entrance, issued: Promise<Ticket | Refusal>): Promise<void> {
    const { stops } = this;
    try {
      const before = await issued;
      const isSame = seatsOn(before) === seatsOn(await this.lookUp(entrance, false));
      if (isSame || stops !== this.stops) return;
      this.stop();
      this.onEnded();
    } catch (err) {
      // When the store is back, every socket is checked again.
      this.options.log.error({ err }, 'Could not check for revoked tokens');
    }
  }
}
