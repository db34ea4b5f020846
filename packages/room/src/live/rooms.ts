import {
  newCode,
  type Parsed,
  type Refusal,
  type RefusalCode,
  refusal,
} from '@kings-corner/protocol';
import { quietMoment } from '../decision.ts';
import { memberByKey } from '../members.ts';
import { join } from '../membership.ts';
import { newRoom } from '../room.ts';
import { nextVersion } from '../versions.ts';
import { LiveRoom } from './live-room.ts';
import type { Services } from './ports.ts';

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

  /** Stores a new room with its creator seated, and gives its code. */
  async create(intent: Parsed<'create'>, route?: string): Promise<string | Refusal> {
    const { name, face, secret, rules = { preset: 'classic' } } = intent;
    const { store, uptime, random, nameAfter, keyFor } = this.services;
    const whyNot = this.whyNoMore();
    if (whyNot) return refusal(whyNot);
    const code = newCode(random, route);
    const context = { ...quietMoment(uptime.now()), random, nameAfter };
    const empty = newRoom(code, name, rules, context.now);
    const joined = join(empty, { name, face, watch: false }, keyFor(code, secret), context);
    if (typeof joined === 'string') throw new Error(`A new room refused its creator: ${joined}`);
    const room = nextVersion(empty, joined.room, context.now);
    const outcome = await store.save(room, []);
    if (outcome === 'conflict') return this.create(intent, route);
    return outcome === 'saved' ? code : refusal('unavailable');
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
