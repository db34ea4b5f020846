// What rooms are given to load and save themselves with.
import { dueAt, type RoomStore, type WriteOutcome } from '@kings-corner/room';
import type { Logger } from 'pino';
import { latestMessages } from './chat.ts';
import { hashOf } from './devices.ts';
import type { Engine, Isolation } from './engine.ts';
import { isolationFor, writeEntry } from './entries.ts';
import { readFormer } from './former-members.ts';
import { revoke } from './revocations.ts';
import { formatPlay, parseDocument } from './room-document.ts';
import { formatLog, hasNewLog } from './room-log.ts';
import {
  deleteRoom,
  pruneSeen,
  readSeen,
  readStoredRoom,
  writeRoom,
  writeSeen,
  writeSetup,
} from './rooms.ts';
import type { Transaction } from './transaction.ts';

interface RoomStoreOptions {
  readonly engine: Engine;
  readonly transact: <Result>(
    isolation: Isolation,
    work: (tx: Transaction) => Promise<Result>,
  ) => Promise<Result>;
  readonly storeTime: () => number;
  readonly watch: RoomStore['watch'];
  readonly log: Logger;
}

export function roomStore(options: RoomStoreOptions): RoomStore {
  const { engine, transact, storeTime, watch, log } = options;
  const { db, peers } = engine;
  let notingSeen: Promise<unknown> = Promise.resolve();

  /** `work` says whether the room was at the version that it expected. */
  function attempt(
    isolation: Isolation,
    work: (tx: Transaction) => Promise<boolean>,
  ): Promise<WriteOutcome> {
    return transact(isolation, work).then(
      (isSaved) => (isSaved ? 'saved' : 'conflict'),
      (err: unknown) => {
        log.error({ err }, 'Could not save');
        return engine.outcomeOf(err);
      },
    );
  }

  return {
    async load(code, known) {
      const stored = await readStoredRoom(db, code);
      if (!stored) return 'unknown-table';
      const room = stored.version === known?.version ? known : parseDocument(stored);
      if (!room) log.error('A stored table is damaged');
      return room ?? 'unreadable-table';
    },

    async save(room, entries) {
      const { code, version } = room;
      const row = {
        code,
        version,
        used_at: storeTime(),
        due_at: dueAt(room),
        play: formatPlay(room),
        log: hasNewLog(room) ? formatLog(room) : null,
      };
      const hasNewSetup = room.setupVersion === version;
      const outcome = await (hasNewSetup || entries.length > 0
        ? attempt(isolationFor(entries), async (tx) => {
            if (!(await writeRoom(tx.db, row))) return false;
            if (hasNewSetup) await writeSetup(tx.db, room);
            for (const entry of entries) await writeEntry(tx, room, entry);
            return true;
          })
        : engine.saveMove(row));
      if (outcome === 'saved') peers.tellOfRoom(code, version);
      return outcome;
    },

    async remove(code, version) {
      const outcome = await attempt('exclusive', async (tx) => {
        tx.erases = await deleteRoom(tx.db, code, version);
        // A restore does bring a deleted table back, and this is how it can say so.
        if (tx.erases) await revoke(tx, 'table', [hashOf(code)]);
        return tx.erases;
      });
      if (outcome === 'saved') peers.tellOfRoom(code, version + 1);
      return outcome;
    },

    async readSeen(code) {
      // The room may have left memory a moment ago.
      await notingSeen;
      return readSeen(db, code);
    },

    noteSeen(code, keys, at, kept) {
      notingSeen = attempt('concurrent', async (tx) => {
        for (const key of keys.toSorted()) await writeSeen(tx.db, code, key, at);
        await pruneSeen(tx.db, code, [...kept, ...keys]);
        return true;
      });
    },

    readChat: (code) => latestMessages(db, code),
    readFormer: (code, key) => readFormer(db, { code, key }),
    watch,
  };
}
