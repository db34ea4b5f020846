import {
  newCode,
  type Parsed,
  type Refusal,
  type RefusalCode,
  refusal,
} from '@kings-corner/protocol';
import { quietMoment, type Ticket } from '../decision.ts';
import { memberByKey } from '../members.ts';
import { withFounder } from '../membership.ts';
import { newRoom } from '../room.ts';
import { nextVersion } from '../versions.ts';
import { LiveRoom } from './live-room.ts';
import type { Services } from './ports.ts';
import { untilSaved } from './until-saved.ts';

/** The rooms that someone has open on this process. The others are only in the store. */
export class Rooms {
  private readonly live = new Map<string, LiveRoom>();
  private closed = false;

  constructor(
    readonly services: Services,
    private readonly capacity = Number.POSITIVE_INFINITY,
  ) {}

  get size(): number {
    return this.live.size;
  }

  /** The caller must `open` the room at once, or it leaves memory again. */
  wake(code: string): LiveRoom | RefusalCode {
    const found = this.live.get(code) ?? this.whyNoMore();
    if (found) return found;
    const room = new LiveRoom(code, this.services, () => this.live.delete(code));
    this.live.set(code, room);
    return room;
  }

  /** Carries out what is due in a room, even with nobody there. */
  async runDue(code: string): Promise<void> {
    const room = this.wake(code);
    if (typeof room !== 'string') await room.look();
  }

  async hasMember(code: string, key: string): Promise<boolean> {
    const room = await this.services.store.load(code, null);
    return typeof room !== 'string' && memberByKey(room, key) !== undefined;
  }

  /** Stores a new room with its creator seated. `ticketFor` says who that is, under a given code. */
  async create(
    intent: Parsed<'create'>,
    ticketFor: (code: string) => Promise<Ticket | Refusal>,
    route?: string,
  ): Promise<Ticket | Refusal> {
    const { store, uptime, random } = this.services;
    const whyNot = this.whyNoMore();
    if (whyNot) return refusal(whyNot);
    return untilSaved<Ticket | Refusal>(async () => {
      const ticket = await ticketFor(newCode(random, route));
      if (!ticket.ok) return ticket;
      const now = uptime.now();
      const empty = newRoom(ticket.code, intent.name, intent.rules ?? { preset: 'classic' }, now);
      const { room, entries } = withFounder(empty, intent, ticket, quietMoment(now));
      const outcome = await store.save(nextVersion(empty, room, now), entries);
      if (outcome === 'conflict') return outcome;
      return outcome === 'saved' ? { ...ticket, isNewDevice: false } : refusal('unavailable');
    });
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([...this.live.values()].map((room) => room.close()));
  }

  private whyNoMore(): RefusalCode | null {
    if (this.closed) return 'unavailable';
    return this.live.size >= this.capacity ? 'server-full' : null;
  }
}
