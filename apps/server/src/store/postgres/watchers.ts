import { sql } from 'kysely';
import type { Db } from '../schema.ts';
import type { Connection } from './connection.ts';
import type { News } from './news.ts';

const POLL_MS = 2000;
/** The version of a room that is not stored. */
const GONE = 0;

type OnChange = (version: number | null) => void;

interface Watched {
  readonly listeners: Set<OnChange>;
  /** The latest that was written here, heard of or polled. */
  version: number | null;
  /** Nothing was written or heard since the last poll began. */
  isQuiet: boolean;
}

/**
 * Passes on other processes' news of rooms. A writer may die before it notifies, and an operator's
 * SQL notifies nobody, so the versions of quiet rooms are also polled.
 */
export class Watchers {
  private readonly rooms = new Map<string, Watched>();
  private timer = setTimeout(() => this.poll(), POLL_MS).unref();
  private isStopped = false;

  constructor(
    private readonly db: Db,
    connection: Connection,
    news: News,
  ) {
    news.on('room', (code, version) => {
      this.note(code, version);
      this.tell(code, version);
    });
    for (const event of ['down', 'up'] as const) {
      connection.on(event, () => {
        for (const code of this.rooms.keys()) this.tell(code, null);
      });
    }
  }

  watch(code: string, onChange: OnChange): () => void {
    const room = this.rooms.get(code) ?? { listeners: new Set(), version: null, isQuiet: false };
    this.rooms.set(code, room);
    room.listeners.add(onChange);
    return () => {
      if (room.listeners.delete(onChange) && room.listeners.size === 0) this.rooms.delete(code);
    };
  }

  /** The room is known to be at this version. */
  note(code: string, version: number): void {
    const room = this.rooms.get(code);
    if (!room) return;
    room.version = version;
    room.isQuiet = false;
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.timer);
  }

  private tell(code: string, version: number | null): void {
    for (const onChange of this.rooms.get(code)?.listeners ?? []) onChange(version);
  }

  private async poll(): Promise<void> {
    const known: Record<string, number | null> = {};
    for (const [code, room] of this.rooms) {
      if (room.isQuiet) known[code] = room.version;
      room.isQuiet = true;
    }
    // If the database is out of reach, every watcher is told when it is back.
    for (const { code, version } of await this.findChanged(known).catch(() => [])) {
      const room = this.rooms.get(code);
      if (!room?.isQuiet) continue;
      room.version = version;
      this.tell(code, version === GONE ? null : version);
    }
    if (!this.isStopped) this.timer = setTimeout(() => this.poll(), POLL_MS).unref();
  }

  private async findChanged(
    known: Record<string, number | null>,
  ): Promise<{ code: string; version: number }[]> {
    if (Object.keys(known).length === 0) return [];
    const { rows } = await sql<{ code: string; version: number }>`
      select known.key as code, coalesce(rooms.version, ${GONE}) as version
      from json_each_text(${JSON.stringify(known)}) as known
      left join rooms on rooms.code = known.key
      where coalesce(rooms.version, ${GONE}) is distinct from known.value::integer
    `.execute(this.db);
    return rows;
  }
}
