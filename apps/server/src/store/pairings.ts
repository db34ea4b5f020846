// Device codes that are on offer. Only a code's hash is stored.
import { deviceLabelSchema } from '@kings-corner/protocol/person';
import * as z from 'zod';
import { seal, unseal } from './documents.ts';
import type { Db } from './schema.ts';

const detailsSchema = z.object({
  state: z.enum(['offered', 'asked', 'agreed', 'declined']),
  /** The id of the device that offers it, or null for the operator. */
  from: z.string().nullable(),
  asker: z
    .object({
      /** The hash of its token. */
      token: z.string(),
      label: deviceLabelSchema,
      sign: z.string(),
      /** The person that it had. */
      merges: z.string().nullable(),
    })
    .nullable(),
});

export interface Offer extends z.output<typeof detailsSchema> {
  readonly hash: string;
  readonly person: string;
  readonly lapsesAt: number;
}

export async function readOffer(db: Db, hash: string): Promise<Offer | null> {
  const row = await db
    .selectFrom('pairings')
    .selectAll()
    .where('hash', '=', hash)
    .executeTakeFirst();
  const details = unseal(row?.offer, detailsSchema);
  return row && details ? { ...details, hash, person: row.person, lapsesAt: row.lapses_at } : null;
}

export async function writeOffer(db: Db, offer: Offer): Promise<void> {
  const { hash, person, lapsesAt, ...details } = offer;
  const changes = { person, lapses_at: lapsesAt, offer: seal(details) };
  await db
    .insertInto('pairings')
    .values({ hash, ...changes })
    .onConflict((conflict) => conflict.column('hash').doUpdateSet(changes))
    .execute();
}

export async function moveOffers(db: Db, from: string, into: string): Promise<void> {
  await db.updateTable('pairings').set({ person: into }).where('person', '=', from).execute();
}

export async function deleteOffersLapsedBy(db: Db, time: number): Promise<void> {
  await db.deleteFrom('pairings').where('lapses_at', '<', time).execute();
}
