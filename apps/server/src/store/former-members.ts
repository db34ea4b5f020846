import { FORGOTTEN_NAME } from '@kings-corner/protocol';
import type { FormerPeople } from '@kings-corner/protocol/person';
import { type FormerMember, formerMemberSchema } from '@kings-corner/room';
import { seal, unseal } from './documents.ts';
import type { Db } from './schema.ts';

const PER_PAGE = 50;

export async function writeFormer(db: Db, code: string, former: FormerMember): Promise<void> {
  const changes = { key: former.key, played: former.played, details: seal(former) };
  await db
    .insertInto('former_members')
    .values({ code, member: former.id, ...changes })
    .onConflict((conflict) => conflict.columns(['code', 'member']).doUpdateSet(changes))
    .execute();
}

export async function deleteFormer(db: Db, code: string, member: string): Promise<void> {
  await db
    .deleteFrom('former_members')
    .where((row) => row.and({ code, member }))
    .execute();
}

export async function readFormer(
  db: Db,
  which: { code: string; key: string } | { code: string; member: string },
): Promise<FormerMember | null> {
  const row = await db
    .selectFrom('former_members')
    .select('details')
    .where((former) => former.and(which))
    .orderBy('played', 'desc')
    .executeTakeFirst();
  return unseal(row?.details, formerMemberSchema);
}

/** Their standings stay, under a key that nobody has. */
export async function anonymizeFormer(db: Db, code: string, member: string): Promise<void> {
  const former = await readFormer(db, { code, member });
  if (!former) return deleteFormer(db, code, member);
  return writeFormer(db, code, { ...former, name: FORGOTTEN_NAME, face: null, key: '' });
}

export async function formerPeople(db: Db, code: string, before?: string): Promise<FormerPeople> {
  let query = db.selectFrom('former_members').where('code', '=', code).where('played', '>', 0);
  if (before) query = query.where('member', '<', before);
  const rows = await query
    .select(['member', 'details'])
    .orderBy('member', 'desc')
    .limit(PER_PAGE + 1)
    .execute();
  const people = rows
    .slice(0, PER_PAGE)
    .flatMap(({ details }) => unseal(details, formerMemberSchema) ?? [])
    .map(({ id, name, face, played, won }) => ({ id, name, face, played, won }));
  return { people, next: rows[PER_PAGE] ? (rows[PER_PAGE - 1]?.member ?? null) : null };
}
