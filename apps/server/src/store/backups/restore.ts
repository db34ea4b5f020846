// All of a restore that opens a database. The store is touched only once a checked copy of the
// backup is ready, with every revocation carried out.
import { copyFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { DATABASE_NAME } from '../files.ts';
import { readJournal, syncJournal } from '../journal.ts';
import type { Location } from '../location.ts';
import { listRevocations } from '../revocations.ts';
import { type Db, FORMAT } from '../schema.ts';
import { openDatabase } from '../sqlite/database.ts';
import type { Revocation } from '../transaction.ts';
import { type Damage, findDamagedDocuments } from './checksums.ts';
import { isEmpty, replaceTables } from './copy.ts';
import { bringUpToDate } from './private-copy.ts';
import { type Revived, revivedTables } from './revived.ts';
import { copyToFile } from './snapshot.ts';
import { fetchBackup, revocationsNear } from './source.ts';
import { keepFile } from './swap.ts';

interface Request {
  readonly source: string;
  readonly scratch: string;
}

/** What is known of the data that is to be replaced. */
interface Live {
  readonly revoked: readonly Revocation[];
  readonly codes: ReadonlySet<string>;
}

interface Prepared {
  /** The backup in today's format. */
  readonly converted: string;
  /** The file for a SQLite store. Older data stays as it is, for the release that it came from. */
  readonly incoming: string;
  readonly format: number;
  readonly tables: number;
  readonly revived: readonly Revived[];
  readonly damage: Damage;
}

export interface Restored extends Prepared {
  /** The folder with what PostgreSQL held, if it held anything. */
  readonly kept: string | null;
}

async function codesIn(db: Db): Promise<string[]> {
  return (await db.selectFrom('rooms').select('code').execute()).map(({ code }) => code);
}

/** Each part of a damaged file may still be readable. */
async function readLiveFile(file: string): Promise<Live> {
  if (!existsSync(file)) return { revoked: [], codes: new Set() };
  const { db, close } = openDatabase(file, 'read');
  const revoked = await listRevocations(db).catch(() => []);
  const codes = await codesIn(db).catch(() => []);
  close();
  return { revoked, codes: new Set(codes) };
}

async function prepare(
  location: Location,
  { source, scratch }: Request,
  live: Live,
): Promise<Prepared> {
  const incoming = join(scratch, 'incoming.db');
  const format = await fetchBackup(source, incoming);
  const converted = format === FORMAT ? incoming : join(scratch, 'converted.db');
  if (converted !== incoming) copyFileSync(incoming, converted);
  const revoked = [
    live.revoked,
    await readJournal(location.journal),
    await revocationsNear(source),
  ].flat();
  await bringUpToDate(converted, revoked);
  const { db, close } = openDatabase(converted, 'read');
  try {
    const [codes, damage] = [await codesIn(db), await findDamagedDocuments(db)];
    const revived = await revivedTables(db, codes, live.codes, revoked);
    await syncJournal(db, location.journal);
    return { converted, incoming, format, tables: codes.length, revived, damage };
  } finally {
    close();
  }
}

async function intoPostgres(url: string, location: Location, request: Request): Promise<Restored> {
  const { withServersOut } = await import('../postgres/long-transaction.ts');
  return withServersOut(url, location.place, async (tx) => {
    const live = { revoked: await listRevocations(tx), codes: new Set(await codesIn(tx)) };
    const prepared = await prepare(location, request, live);
    const replaced = (await isEmpty(tx)) ? null : join(request.scratch, DATABASE_NAME);
    if (replaced) await copyToFile(tx, replaced);
    await replaceTables(openDatabase(prepared.converted, 'read').db, tx);
    return { ...prepared, kept: replaced && keepFile(replaced, location.folder) };
  });
}

/** On SQLite the caller has the folder's lock, and swaps `incoming` in once this process has ended. */
export async function restoreFrom(location: Location, request: Request): Promise<Restored> {
  if (location.databaseUrl) return intoPostgres(location.databaseUrl, location, request);
  const live = await readLiveFile(location.file);
  return { ...(await prepare(location, request, live)), kept: null };
}
