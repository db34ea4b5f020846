// The hashes of all that has been ended. They are never deleted, so that a restore revives nothing.
import type { Db } from './schema.ts';
import type { Revocation, Transaction } from './transaction.ts';

export async function revoke(
  tx: Transaction,
  kind: Revocation['kind'],
  hashes: readonly string[],
): Promise<void> {
  for (const hash of hashes) {
    const { numInsertedOrUpdatedRows } = await tx.db
      .insertInto('revocations')
      .values({ kind, hash })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    if (numInsertedOrUpdatedRows) tx.revoked.push({ kind, hash });
  }
}

export async function isRevoked(db: Db, kind: Revocation['kind'], hash: string): Promise<boolean> {
  const row = await db
    .selectFrom('revocations')
    .select('kind')
    .where('kind', '=', kind)
    .where('hash', '=', hash)
    .executeTakeFirst();
  return row !== undefined;
}

export function listRevocations(db: Db): Promise<Revocation[]> {
  return db.selectFrom('revocations').selectAll().execute();
}
