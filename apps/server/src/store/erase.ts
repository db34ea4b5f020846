import { deleteMessages } from './chat.ts';
import { anonymizeFormer } from './former-members.ts';
import { anonymizeResults } from './games.ts';
import { anonymizeRounds } from './rounds.ts';
import type { Transaction } from './transaction.ts';

/** Deletes a member's chat, and takes their name out of the table's history. */
export async function eraseMember(tx: Transaction, code: string, member: string): Promise<void> {
  tx.erases = true;
  await deleteMessages(tx.db, code, { member });
  await anonymizeRounds(tx.db, code, member);
  await anonymizeResults(tx.db, code, member);
  await anonymizeFormer(tx.db, code, member);
}
