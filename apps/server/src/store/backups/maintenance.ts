// Looks after a running server's data: backs it up each day, and scans a SQLite file for damage.
import { setTimeout as sleep } from 'node:timers/promises';
import { type Clock, HOUR_MS } from '@kings-corner/protocol';
import type { Logger } from 'pino';
import type { Location } from '../location.ts';
import { backUpDay } from './daily.ts';
import { runJob } from './jobs.ts';

const LOOK_EVERY_MS = HOUR_MS;
/** While another process is making the backup, which it may not live to finish. */
const LOOK_AGAIN_MS = 60_000;
/** The pause between scans is a multiple of the last one's length, so a large file is seldom scanned. */
const REST = { times: 200, leastMs: 1000 };
/** A health check waits this long for a scan, and then goes by the one before. */
const SCAN_WAIT_MS = 2000;

interface MaintenanceOptions {
  readonly location: Location;
  readonly keepBackups: number;
  readonly clock: Clock;
  readonly log: Logger;
}

export class Maintenance {
  private readonly stopping = new AbortController();
  private damage: string | null = null;
  private scanning: Promise<void> | null = null;
  private looking: Promise<void> | null = null;
  private restsUntil = 0;
  private cancelLook = (): void => {};

  constructor(private readonly options: MaintenanceOptions) {}

  /** Makes today's backup if there is none yet, now and from then on. Never rejects. */
  async start(): Promise<void> {
    if (this.options.keepBackups === 0) return;
    this.looking = this.look();
    await this.looking;
  }

  /** Gives up on what is under way, and resolves once that has been cleared away. */
  async stop(): Promise<void> {
    this.stopping.abort();
    this.cancelLook();
    await Promise.all([this.looking, this.scanning]);
  }

  /** Rejects if the SQLite file is damaged, even where no table has been read since. */
  async check(): Promise<void> {
    if (this.options.location.databaseUrl) return;
    if (performance.now() >= this.restsUntil) this.scanning ??= this.scan();
    await Promise.race([this.scanning, sleep(SCAN_WAIT_MS, null, { ref: false })]);
    if (this.damage) throw new Error(`The database is damaged (${this.damage})`);
  }

  private async look(): Promise<void> {
    const { clock, log } = this.options;
    const { signal } = this.stopping;
    const outcome = await backUpDay({ ...this.options, signal }).catch((err: unknown) => {
      if (!signal.aborted) log.error({ err }, 'Could not make the daily backup');
    });
    if (signal.aborted) return;
    const waitMs = outcome === 'elsewhere' ? LOOK_AGAIN_MS : LOOK_EVERY_MS;
    this.cancelLook = clock.after(waitMs, () => void this.start());
  }

  private async scan(): Promise<void> {
    const { location, log } = this.options;
    const { signal } = this.stopping;
    let restMs = REST.leastMs;
    try {
      const { damage, tookMs } = await runJob(location, { kind: 'scan' }, signal);
      restMs = Math.max(restMs, tookMs * REST.times);
      if (damage && !this.damage) {
        log.error({ damage }, 'The database is damaged. Stop the server, and restore a backup');
      }
      this.damage = damage;
    } catch (err) {
      if (!signal.aborted) log.error({ err }, 'Could not scan the database');
    }
    this.restsUntil = performance.now() + restMs;
    this.scanning = null;
  }
}
