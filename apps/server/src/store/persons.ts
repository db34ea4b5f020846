import { FORGOTTEN_NAME } from '@kings-corner/protocol';
import * as z from 'zod';
import { seal, unseal } from './documents.ts';
import type { Db } from './schema.ts';

const profileSchema = z.object({
  name: z.string(),
  face: z.string().nullable(),
  language: z.string().nullable(),
  easy: z.boolean().optional(),
});
export type ProfileFields = z.output<typeof profileSchema>;

export interface Person extends ProfileFields {
  readonly id: string;
  readonly deviceGames: number;
}

/** A damaged profile costs a name and a face, which the person can give again. */
function profileIn(text: string): ProfileFields {
  return unseal(text, profileSchema) ?? { name: FORGOTTEN_NAME, face: null, language: null };
}

export async function readPerson(db: Db, id: string): Promise<Person | null> {
  const row = await db.selectFrom('persons').selectAll().where('id', '=', id).executeTakeFirst();
  return row ? { id, deviceGames: row.device_games, ...profileIn(row.profile) } : null;
}

/** Makes the person, or replaces their profile. */
export async function writePerson(db: Db, id: string, fields: ProfileFields): Promise<void> {
  const profile = seal(profileSchema.parse(fields));
  await db
    .insertInto('persons')
    .values({ id, profile, device_games: 0 })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ profile }))
    .execute();
}

/** Their devices, memberships, daily deals and device codes go with them. */
export async function deletePerson(db: Db, id: string): Promise<void> {
  await db.deleteFrom('persons').where('id', '=', id).execute();
}

export interface PersonListing extends ProfileFields {
  readonly id: string;
  readonly devices: number;
  readonly tables: number;
  readonly games: number;
  /** ISO 8601, or null with no device. */
  readonly usedAt: string | null;
}

/** The last used first. */
export async function listPersons(db: Db): Promise<PersonListing[]> {
  const rows = await db
    .selectFrom('persons')
    .select(({ selectFrom, fn }) => {
      const devices = selectFrom('devices').whereRef('person', '=', 'persons.id');
      const tables = selectFrom('memberships').whereRef('person', '=', 'persons.id');
      const games = selectFrom('parts').whereRef('person', '=', 'persons.id');
      const count = fn.countAll<number>().as('count');
      return [
        'id',
        'profile',
        devices.select(count).as('devices'),
        devices.select((device) => device.fn.max('used_at').as('at')).as('used_at'),
        tables.select((row) => row.fn.count<number>('code').distinct().as('count')).as('tables'),
        games.where('in_record', '=', 1).select(count).as('games'),
      ];
    })
    .execute();
  return rows
    .sort((a, b) => (b.used_at ?? 0) - (a.used_at ?? 0))
    .map(({ id, profile, devices, tables, games, used_at }) => ({
      id,
      ...profileIn(profile),
      devices: devices ?? 0,
      tables: tables ?? 0,
      games: games ?? 0,
      usedAt: used_at === null ? null : new Date(used_at).toISOString(),
    }));
}
