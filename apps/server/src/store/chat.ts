import { type ChatMessage, LIMITS } from '@kings-corner/protocol';
import { chatMessageSchema } from '@kings-corner/protocol/schemas';
import { seal, unseal } from './documents.ts';
import type { Db } from './schema.ts';

export async function addMessage(db: Db, code: string, message: ChatMessage): Promise<void> {
  const { number, member } = message;
  await db
    .insertInto('chat')
    .values({ code, number, member, message: seal(message) })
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

export async function messagesBy(db: Db, code: string, member: string): Promise<ChatMessage[]> {
  const own = db.selectFrom('chat').where('code', '=', code).where('member', '=', member);
  return soundMessages(await own.select('message').orderBy('number').execute());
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
