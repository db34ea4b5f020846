// Each room, with the ways into it.
import { dueAt } from '@kings-corner/room';
import * as z from 'zod';
import { writeEntry } from '../entries.ts';
import { readPerson } from '../persons.ts';
import { revoke } from '../revocations.ts';
import { formatPlay } from '../room-document.ts';
import { formatLog } from '../room-log.ts';
import { writeLog, writeSetup } from '../rooms.ts';
import { addLink, addMembership } from '../seats.ts';
import { newTransaction } from '../transaction.ts';
import { History } from './history.ts';
import { type Conversion, cell, eachRow, notesIn } from './old-data.ts';
import { type OldRoom, type Roster, readOldRoom } from './old-room.ts';

/** Release 1.1 ended a secret by pointing it at a random key, of another form than a real one. */
const NOBODYS_KEY = /^[\da-f]{24}$/;

const ROOMS = `SELECT code AS cursor, code, version, used_at, play, ifnull(setup, '') AS setup
  FROM old.rooms LEFT JOIN old.setups USING (code) WHERE code > ? ORDER BY code`;
const roomRow = z.object({
  cursor: cell,
  code: cell,
  version: z.int32().catch(1),
  used_at: z.number().nullable().catch(null),
  play: cell,
  setup: cell,
});

async function convertRoom(conversion: Conversion, old: z.output<typeof roomRow>): Promise<Roster> {
  const { db, now } = conversion;
  const { code, version, play, setup } = old;
  const { change, roster } = readOldRoom(old);
  const row = { code, version, used_at: old.used_at ?? now };
  if (change) {
    const { room, entries } = change;
    const sound = { ...row, due_at: dueAt(room), play: formatPlay(room) };
    await db.insertInto('rooms').values(sound).execute();
    await writeSetup(db, room);
    await writeLog(db, code, formatLog(room));
    for (const entry of entries) await writeEntry(newTransaction(db, now), room, entry);
  } else {
    // Its texts have no checksum, and so read as damaged.
    conversion.damaged += 1;
    await db
      .insertInto('rooms')
      .values({ ...row, play })
      .execute();
    await db.insertInto('setups').values({ code, is_empty: 0, setup }).execute();
  }
  return roster;
}

/** Gives the person who holds each key. */
async function convertKeys(
  conversion: Conversion,
  { code, setup }: OldRoom,
): Promise<Map<string, string>> {
  const { db, now } = conversion;
  const holders = new Map<string, string>();
  for (const [name, text] of notesIn(conversion, `room:${code}`)) {
    const [kind, hash = ''] = name.split(':');
    if (kind === 'holder' && (await readPerson(db, text))) {
      holders.set(hash, text);
      await addMembership(db, { code, key: hash }, text);
    } else if (kind === 'alias') {
      // Someone may have joined afresh with a secret that was ended.
      const isEnded = NOBODYS_KEY.test(text) && !setup.includes(text);
      if (isEnded) await revoke(newTransaction(db, now), 'link', [hash]);
      else await addLink(db, { code, key: text }, hash);
    }
  }
  return holders;
}

/** Persons must be there. */
export async function* convertTables(conversion: Conversion): AsyncGenerator<void> {
  for await (const old of eachRow(conversion, ROOMS, [''], roomRow)) {
    const roster = await convertRoom(conversion, old);
    const holders = await convertKeys(conversion, old);
    yield await new History(conversion, { code: old.code, roster, holders }).convert();
  }
}
