import { deleteMessages, deleteMessagesBy } from './chat.ts';
import { anonymizeFormer } from './former-members.ts';
import { anonymizeResults } from './games.ts';
import { anonymizeRounds } from './rounds.ts';
import type { Transaction } from './transaction.ts';

/** Deletes what a key said and its name in rounds, even as a member who is now someone else's. */
export async function eraseKey(tx: Transaction, code: string, key: string): Promise<void> {
  await deleteMessagesBy(tx.db, code, key);
  await anonymizeRounds(tx.db, code, key);
}

/** Deletes a member's chat, and takes their name out of the table's history. */
export async function eraseMember(tx: Transaction, code: string, member: string): Promise<void> {
  tx.erases = true;
  await deleteMessages(tx.db, code, { member });
  await anonymizeRounds(tx.db, code, member);
  await anonymizeResults(tx.db, code, member);
  await anonymizeFormer(tx.db, code, member);
}
