import { type ChatMessage, LIMITS } from '@kings-corner/protocol';
import { chatMessageSchema } from '@kings-corner/protocol/schemas';
import { seal, unseal } from './documents.ts';
import type { Db } from './schema.ts';

export async function addMessage(
  db: Db,
  code: string,
  message: ChatMessage,
  key: string | null = null,
): Promise<void> {
  const { number, member } = message;
  await db
    .insertInto('chat')
    .values({ code, number, member, key, message: seal(message) })
    .execute();
}

function soundMessages(rows: readonly { message: string }[]): ChatMessage[] {
  return rows.flatMap(({ message }) => unseal(message, chatMessageSchema) ?? []);
}

/** As many as a viewer is sent, oldest first. */
export async function latestMessages(db: Db, code: string): Promise<ChatMessage[]> {
  const rows = await db
    .selectFrom('chat')
    .select('message')
    .where('code', '=', code)
    .orderBy('number', 'desc')
    .limit(LIMITS.chatKept)
    .execute();
  return soundMessages(rows).reverse();
}

/** With `member`, also that member's messages from before keys were noted. */
export async function messagesBy(
  db: Db,
  code: string,
  key: string,
  member = '',
): Promise<ChatMessage[]> {
  const rows = await db
    .selectFrom('chat')
    .select('message')
    .where('code', '=', code)
    .where((row) => row('key', '=', key).or(row('key', 'is', null).and('member', '=', member)))
    .orderBy('number')
    .execute();
  return soundMessages(rows);
}

export async function deleteMessagesBy(db: Db, code: string, key: string): Promise<void> {
  await db
    .deleteFrom('chat')
    .where((row) => row.and({ code, key }))
    .execute();
}

/** With no `member`, everyone's. */
export async function deleteMessages(
  db: Db,
  code: string,
  { member, after = 0, through }: { member: string | null; after?: number; through?: number },
): Promise<void> {
  let query = db.deleteFrom('chat').where('code', '=', code).where('number', '>', after);
  if (member !== null) query = query.where('member', '=', member);
  if (through !== undefined) query = query.where('number', '<=', through);
  await query.execute();
}

export async function moveMessages(
  db: Db,
  from: { code: string; key: string },
  key: string,
): Promise<void> {
  await db
    .updateTable('chat')
    .set({ key })
    .where((row) => row.and(from))
    .execute();
}
