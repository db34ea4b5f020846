import type * as z from 'zod';
import { seal, unseal } from './documents.ts';
import type { Db } from './schema.ts';
import type { Writer } from './transaction.ts';

export async function readValue<Value>(
  db: Db,
  name: string,
  schema: z.ZodType<Value>,
): Promise<Value | null> {
  const row = await db
    .selectFrom('meta')
    .select('value')
    .where('name', '=', name)
    .executeTakeFirst();
  return unseal(row?.value, schema);
}

export async function writeValue(db: Db, name: string, value: unknown): Promise<void> {
  const row = { name, value: seal(value) };
  await db
    .insertInto('meta')
    .values(row)
    .onConflict((conflict) => conflict.column('name').doUpdateSet(row))
    .execute();
}

/** A value that is made once, and is then the same for every process on this store. */
export async function sharedValue<Value>(
  store: Pick<Writer, 'db' | 'transaction'>,
  name: string,
  schema: z.ZodType<Value>,
  make: () => Value,
): Promise<Value> {
  return (
    (await readValue(store.db, name, schema)) ??
    store.transaction(async ({ db }) => {
      const value = (await readValue(db, name, schema)) ?? make();
      await writeValue(db, name, value);
      return value;
    })
  );
}
