// Writes what a room's change brings beside the room, in the same transaction.
import type { Entry, Room } from '@kings-corner/room';
import { arrive, confirmClaim, endLinksOfRemoved, endSeatLinks, noteLink } from './access.ts';
import { addMessage, deleteMessages } from './chat.ts';
import type { Isolation } from './engine.ts';
import { eraseMember } from './erase.ts';
import { deleteFormer, writeFormer } from './former-members.ts';
import { addTableGame } from './games.ts';
import type { Whose } from './parts.ts';
import { revoke } from './revocations.ts';
import { addRound } from './rounds.ts';
import { addScores, dropClaimedScores } from './scores.ts';
import { endLinks, holderOf } from './seats.ts';
import type { Transaction } from './transaction.ts';

/** The room's version guards these. The others touch persons, whom any process may be changing. */
const OF_ONE_ROOM: readonly Entry['kind'][] = [
  'chat',
  'chatCleared',
  'round',
  'former',
  'returned',
];

export function isolationFor(entries: readonly Entry[]): Isolation {
  return entries.every(({ kind }) => OF_ONE_ROOM.includes(kind)) ? 'concurrent' : 'exclusive';
}

export async function writeEntry(tx: Transaction, room: Room, entry: Entry): Promise<void> {
  const { db } = tx;
  const { code } = room;
  const keyOf = (id: string): string | null =>
    room.members.find((one) => one.id === id)?.key ?? null;
  switch (entry.kind) {
    case 'chat':
      return addMessage(db, code, entry.message, keyOf(entry.message.member));
    case 'chatCleared':
      tx.erases = true;
      return deleteMessages(db, code, entry);
    case 'round':
      return addRound(db, { ...entry, code }, { ...entry, keys: entry.players.map(keyOf) });
    case 'result': {
      const whose = new Map<string, Whose>();
      for (const [id, key] of Object.entries(entry.keys)) {
        whose.set(id, { key, person: await holderOf(db, { code, key }) });
      }
      await addTableGame(db, { code, result: entry.result }, whose);
      return addScores(db, { code, season: room.seasons.length, result: entry.result });
    }
    case 'former':
      return writeFormer(db, code, entry.member);
    case 'returned':
      return deleteFormer(db, code, entry.id);
    case 'arrival':
      return arrive(tx, room, entry);
    case 'link':
      return noteLink(tx, { ...entry, code });
    case 'linksEnded':
      return endSeatLinks(tx, { ...entry, code });
    case 'removed':
      return endLinksOfRemoved(tx, { code, key: entry.key });
    case 'linkUsed':
      await revoke(tx, 'ownerLink', [`${code} ${entry.link}`]);
      return endLinks(tx, [entry.link], code);
    case 'claimUndone':
      return dropClaimedScores(db, code, entry);
    case 'confirmed':
      return confirmClaim(tx, { ...entry, code });
    case 'forgotten':
      return eraseMember(tx, code, entry.member);
  }
}
