// Each process keeps a row for each room that someone has open on it. The row is written only when
// that changes, and lasts as long as the process's heartbeat.
import { EventEmitter } from 'node:events';
import type { Attendance, Presence, SharedAttendance } from '@kings-corner/room';
import type { Logger } from 'pino';
import * as z from 'zod';
import { Batcher } from './batch.ts';
import { TIMEOUT_MS } from './config.ts';
import type { Connection } from './connection.ts';
import type { News } from './news.ts';

/** So the players of a process that died show as away no later than those of a dead socket. */
const DEAD_AFTER_S = 20;
const EXPIRE_EVERY_MS = 2000;
const NOBODY = '[]';

const WRITE = `
  with reports as (select * from unnest($2::text[], $3::text[]) as reports (code, report)),
  withdrawn as (
    delete from presence using reports
    where presence.code = reports.code and process = $1 and reports.report = '${NOBODY}'
  )
  insert into presence select code, $1, report from reports where report <> '${NOBODY}'
  on conflict (code, process) do update set report = excluded.report`;
const READ = `select code, array_agg(process) as processes, array_agg(report order by process) as reports
  from presence where code = any($2) and process <> $1 group by code`;
const EXPIRE = `delete from processes where id in (
    select id from processes where id = any($1) or seen_at < now() - $2 * interval '1 second'
    for update skip locked
  )`;

const reportSchema = z.array(z.tuple([z.string(), z.number()]));

/** The rows that other processes have for one room. */
interface Others {
  readonly processes: readonly string[];
  readonly reports: readonly string[];
}

const NO_OTHERS: Others = { processes: [], reports: [] };

interface Share {
  readonly onChange: (elsewhere: Attendance) => void;
  report: string;
  /** Null until they have been read. */
  others: Others | null;
}

/**
 * Nobody counts as present since before `earliest`. An older time may span an outage in which they
 * could not move, and a turn's timer runs from it.
 */
function mergeReports({ reports }: Others, earliest: number): Attendance {
  const merged = new Map<string, number>();
  for (const [key, since] of reports.flatMap((text) => reportSchema.parse(JSON.parse(text)))) {
    merged.set(key, Math.max(earliest, Math.min(since, merged.get(key) ?? since)));
  }
  return merged;
}

/** Emits `notAlone` with a code when `isAlone` may have become false. */
export class PostgresPresence extends EventEmitter<{ notAlone: [string] }> implements Presence {
  private readonly shares = new Map<string, Share>();
  /** The rooms whose report has changed since it was last written, or whose exchange failed. */
  private readonly unwritten = new Set<string>();
  private readonly exchanges = new Batcher<string>((codes) => this.exchange(codes));
  private readonly timer = setInterval(() => this.expire(), EXPIRE_EVERY_MS).unref();
  /** The ids that this process had before an outage. */
  private readonly formerIds: string[] = [];
  private graceUntil = 0;

  constructor(
    private readonly connection: Connection,
    private readonly news: News,
    private readonly log: Logger,
  ) {
    super();
    news.on('presence', (code) => {
      if (this.shares.has(code)) void this.exchanges.add(code);
    });
    connection.on('down', () => this.formerIds.push(connection.id));
    connection.on('up', () => this.catchUp());
  }

  async share(code: string, onChange: Share['onChange']): Promise<SharedAttendance> {
    const share: Share = { onChange, report: NOBODY, others: null };
    this.shares.set(code, share);
    await this.exchanges.add(code);
    const report = (here: Attendance): void => {
      const text = JSON.stringify([...here]);
      if (text === share.report) return;
      share.report = text;
      this.write(code);
    };
    return {
      report,
      leave: () => {
        report(new Map());
        if (this.shares.get(code) === share) this.shares.delete(code);
        this.emit('notAlone', code);
      },
    };
  }

  /** Whether the room is open here, and on no other process that this one has heard of. */
  isAlone(code: string): boolean {
    return this.shares.get(code)?.others?.processes.length === 0;
  }

  /** Deletes the rows of dead processes, reads again the rooms that those were in, and retries. */
  async expire(): Promise<void> {
    const { connection } = this;
    // After an outage every heartbeat is old, until its process has reconnected too.
    if (!connection.isUp || performance.now() < this.graceUntil) return;
    try {
      await connection.query('expire', EXPIRE, [[], DEAD_AFTER_S]);
      const rows = await connection.query<{ id: string }>('living', 'select id from processes', []);
      const living = new Set(rows.map(({ id }) => id));
      for (const code of this.unwritten) void this.exchanges.add(code);
      for (const [code, { others }] of this.shares) {
        if (others?.processes.some((id) => !living.has(id))) void this.exchanges.add(code);
      }
    } catch (err) {
      this.log.error({ err }, 'Could not look for processes that have died');
    }
  }

  /** Withdraws all of this process's reports. */
  async close(): Promise<void> {
    clearInterval(this.timer);
    await this.exchanges.drained();
    await this.withdraw([this.connection.id]).catch(() => {});
  }

  private async withdraw(ids: readonly string[]): Promise<void> {
    if (ids.length > 0) await this.connection.query('expire', EXPIRE, [ids, null]);
  }

  private write(code: string): void {
    this.unwritten.add(code);
    void this.exchanges.add(code);
  }

  private catchUp(): void {
    this.graceUntil = performance.now() + TIMEOUT_MS;
    for (const [code, { onChange, others }] of this.shares) {
      onChange(mergeReports(others ?? NO_OTHERS, this.connection.upSince));
      this.write(code);
    }
  }

  /** Writes the reports that have changed, and reads the others'. */
  private async exchange(codes: readonly string[]): Promise<void> {
    const { connection, news } = this;
    if (!connection.isUp) return;
    const changed = [...this.unwritten];
    const reports = changed.map((code) => this.shares.get(code)?.report ?? NOBODY);
    this.unwritten.clear();
    try {
      if (changed.length > 0) {
        await connection.query('report', WRITE, [connection.id, changed, reports]);
      }
      await this.withdraw(this.formerIds.splice(0));
      for (const code of changed) news.send(['presence', code]);
      const values = [connection.id, codes];
      const rows = await connection.query<Others & { code: string }>('reports', READ, values);
      const found = new Map(rows.map((row) => [row.code, row]));
      for (const code of new Set(codes)) this.learn(code, found.get(code) ?? NO_OTHERS);
    } catch (err) {
      this.log.error({ err }, 'Could not report who is present');
      for (const code of [...changed, ...codes]) this.unwritten.add(code);
    }
  }

  private learn(code: string, others: Others): void {
    const share = this.shares.get(code);
    if (!share) return;
    const isNews = others.reports.join() !== (share.others ?? NO_OTHERS).reports.join();
    share.others = others;
    if (isNews) share.onChange(mergeReports(others, this.connection.upSince));
    if (!this.isAlone(code)) this.emit('notAlone', code);
  }
}
