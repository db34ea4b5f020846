import { createHash } from 'node:crypto';
import { newCode, type Parsed, type Refusal } from '@kings-corner/protocol';
import { join } from '../room/membership.ts';
import { newRoom, nextVersion } from '../room/room.ts';
import { LiveRoom } from './live-room.ts';
import { refusal, saveChange } from './persistence.ts';
import type { Services } from './services.ts';

/** What is kept of a secret. The code is mixed in, so one secret gives each room another key. */
export function keyFor(code: string, secret: string): string {
  return createHash('sha256').update(`${code} ${secret}`).digest('base64url').slice(0, 22);
}

/** The rooms that someone has open on this process. The others are only in the store. */
export class Rooms {
  private readonly live = new Map<string, LiveRoom>();

  constructor(
    private readonly services: Services,
    private readonly capacity: number,
  ) {}

  get size(): number {
    return this.live.size;
  }

  /** Null when the process holds as many rooms as it may. The caller must `open` it at once. */
  wake(code: string): LiveRoom | null {
    const awake = this.live.get(code);
    if (awake || this.live.size >= this.capacity) return awake ?? null;
    const room = new LiveRoom(code, this.services, () => {
      if (this.live.get(code) === room) this.live.delete(code);
      void room.close();
    });
    this.live.set(code, room);
    return room;
  }

  /** Stores a new room with its creator seated, and gives its code. */
  async create(intent: Parsed<'create'>): Promise<string | Refusal> {
    const { name, secret, rules = { preset: 'classic' } } = intent;
    const { store, clock, random } = this.services;
    if (this.live.size >= this.capacity) return refusal('server-full');
    const code = newCode(random);
    const context = { now: clock.now(), random, attendance: new Map() };
    const empty = newRoom(code, name, rules, context.now);
    const joined = join(empty, { name, watch: false }, keyFor(code, secret), context);
    if (typeof joined === 'string') throw new Error(`A new room refused its creator: ${joined}`);
    const room = nextVersion(empty, joined.room, context.now);
    const outcome = await saveChange(store, { room, entries: [] });
    if (outcome === 'conflict') return this.create(intent);
    return outcome === 'saved' ? code : refusal('unavailable');
  }

  async close(): Promise<void> {
    await Promise.all([...this.live.values()].map((room) => room.close()));
  }
}
