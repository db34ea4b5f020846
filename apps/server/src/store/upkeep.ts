// Looks after the SQLite file of a running server: scans it for damage, and backs it up each day.
import { once } from 'node:events';
import { existsSync, readdirSync, rmSync, statfsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { type Clock, HOUR_MS } from '@kings-corner/protocol';
import type { Logger } from 'pino';
import { ensurePrivateFolder } from './files.ts';

const LOOK_EVERY_MS = HOUR_MS;
/** After a scan the disk rests this many times as long, so a large file is seldom scanned. */
const REST = { times: 200, leastMs: 1000 };
/** A health check waits this long for a scan, and then goes by the one before. */
const PATIENCE_MS = 2000;
const DAILY_NAME = /^\d{4}-\d\d-\d\d\.db$/;

export interface Job {
  readonly file: string;
  readonly copyTo?: string;
}

export interface Report {
  readonly damage: string | null;
  readonly tookMs: number;
}

interface UpkeepOptions {
  readonly file: string;
  readonly workerFile: string;
  readonly keepBackups: number;
  readonly clock: Clock;
  readonly log: Logger;
}

export class Upkeep {
  private damage: string | null = null;
  private scanning: Promise<void> | null = null;
  private restsUntil = 0;
  private cancelLook = (): void => {};

  constructor(private readonly options: UpkeepOptions) {}

  /** Makes today's backup if there is none yet, now and from then on. Never rejects. */
  async start(): Promise<void> {
    const { keepBackups, clock, log } = this.options;
    this.cancelLook = clock.after(LOOK_EVERY_MS, () => void this.start());
    try {
      if (keepBackups > 0) await this.backUp();
    } catch (err) {
      log.error({ err }, 'Could not make the daily backup');
    }
  }

  stop(): void {
    this.cancelLook();
  }

  /** Rejects if the file is damaged, even where no table has been read since. */
  async check(): Promise<void> {
    if (performance.now() >= this.restsUntil) this.scanning ??= this.scan();
    await Promise.race([this.scanning, sleep(PATIENCE_MS, null, { ref: false })]);
    if (this.damage) throw new Error(`The database is damaged (${this.damage})`);
  }

  private async scan(): Promise<void> {
    const { file, log } = this.options;
    await this.run({ file }).catch((err) => log.error({ err }, 'Could not scan the database'));
    this.scanning = null;
  }

  private async run(job: Job): Promise<void> {
    const { workerFile, log } = this.options;
    this.restsUntil = performance.now() + REST.leastMs;
    const worker = new Worker(workerFile, { workerData: job });
    const { damage, tookMs }: Report = (await once(worker, 'message'))[0];
    this.restsUntil = performance.now() + Math.max(REST.leastMs, tookMs * REST.times);
    if (damage && !this.damage) {
      log.error({ damage }, 'The database is damaged. Stop the server, and restore a backup');
    }
    this.damage = damage;
  }

  /** Old backups go only once a sound new one stands. */
  private async backUp(): Promise<void> {
    const { file, keepBackups, clock } = this.options;
    const folder = join(dirname(file), 'backups');
    const today = `${new Date(clock.now()).toISOString().slice(0, 10)}.db`;
    if (existsSync(join(folder, today))) return;
    const { bavail, bsize } = statfsSync(file);
    if (bavail * bsize < 2 * statSync(file).size) throw new Error('It would fill the disk');
    ensurePrivateFolder(folder);
    for (const name of readdirSync(folder)) {
      if (name.includes('.db.partial')) rmSync(join(folder, name));
    }
    await this.run({ file, copyTo: join(folder, today) });
    if (!existsSync(join(folder, today))) throw new Error('The database is damaged');
    const others = readdirSync(folder).filter((name) => DAILY_NAME.test(name) && name !== today);
    for (const name of others
      .sort()
      .reverse()
      .slice(keepBackups - 1))
      rmSync(join(folder, name));
  }
}
