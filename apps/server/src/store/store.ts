// The store, over either engine.
import type { Clock } from '@kings-corner/protocol';
import { amended, type Presence, type RoomStore, untilSaved } from '@kings-corner/room';
import type { Logger } from 'pino';
import type { Engine, Isolation } from './engine.ts';
import { enforce } from './forget.ts';
import { appendToJournal, syncJournal } from './journal.ts';
import { roomStore } from './room-store.ts';
import { dueRooms, putOff, readStoredRoom } from './rooms.ts';
import { type Lifetimes, Sweeper } from './sweep.ts';
import { Topics } from './topics.ts';
import { type AmendOutcome, newTransaction, type Transaction, type Writer } from './transaction.ts';

export interface Store extends Writer {
  readonly engine: Engine;
  readonly presence: Presence;
  readonly rooms: RoomStore;
  /** Deletes a table, even a damaged one, and tells its viewers. Never rejects. */
  deleteTable(code: string): Promise<AmendOutcome>;
  /** The codes of some rooms that are due. Each is next due at `againAt`, unless it is written first. */
  takeDue(now: number, most: number, againAt: number): Promise<string[]>;
  /** Calls back when any process may have changed who a token, or a secret at a table, is. */
  watchAccess(topic: string, onChange: () => void): () => void;
  /** Deletes what has expired: now, or every few hours from now on. */
  sweep(): Promise<void>;
  startSweeping(): void;
  /** Rejects unless the store can be written. */
  check(): Promise<void>;
  close(): Promise<void>;
}

export interface StoreOptions {
  readonly engine: Engine;
  readonly clock: Clock;
  readonly log: Logger;
  readonly lifetimes: Lifetimes;
  /** The file of revocations. Any that the database lacks are carried out as it opens. */
  readonly journal: string | null;
}

/** Closing the store closes the engine. */
export async function openStore(options: StoreOptions): Promise<Store> {
  const { engine, clock, log, lifetimes, journal } = options;
  const { db, peers } = engine;
  const [amendments, access] = [new Topics(), new Topics()];
  peers.watchAccess((topic) => (topic === null ? access.tellAll() : access.tell(topic)));

  function journalFault(err: unknown): [] {
    log.error({ err }, 'Could not keep the file of revocations beside the backups');
    return [];
  }

  async function transact<Result>(
    isolation: Isolation,
    work: (tx: Transaction) => Promise<Result>,
  ): Promise<Result> {
    const { tx, result } = await engine.transaction(isolation, async (trx) => {
      const tx = newTransaction(trx, clock.now());
      const result = await work(tx);
      if (tx.accessChanged.size > 0) await peers.tellOfAccess(trx, [...tx.accessChanged]);
      return { tx, result };
    });
    for (const topic of tx.accessChanged) access.tell(topic);
    if (journal) await appendToJournal(journal, tx.revoked).catch(journalFault);
    if (tx.erases) await engine.erase();
    return result;
  }

  const transaction: Writer['transaction'] = (work) => transact('exclusive', work);
  const sweeper = await Sweeper.open({ store: { db, transaction }, lifetimes, clock, log });
  const rooms = roomStore({
    engine,
    transact,
    log,
    storeTime: () => sweeper.now(),
    watch(code, onChange) {
      const stops = [peers.watchRoom(code, onChange), amendments.watch(code, () => onChange(null))];
      return () => {
        for (const stop of stops) stop();
      };
    },
  });

  async function fromOutside(
    code: string,
    attempt: () => Promise<AmendOutcome | 'conflict'>,
  ): Promise<AmendOutcome> {
    try {
      const outcome = await untilSaved(attempt);
      if (outcome === 'saved') amendments.tell(code);
      return outcome;
    } catch (err) {
      log.error({ err }, 'Could not change a table');
      return 'unavailable';
    }
  }

  const store: Store = {
    db,
    engine,
    clock,
    rooms,
    transaction,
    presence: peers.presence,
    amend: (code, change) =>
      fromOutside(code, async () => {
        const room = await rooms.load(code, null);
        if (typeof room === 'string') return room;
        const changed = await change(room);
        if (changed === 'repeat') return changed;
        const next = amended(room, changed);
        return rooms.save(next.room, next.entries);
      }),
    deleteTable: (code) =>
      fromOutside(code, async () => {
        const stored = await readStoredRoom(db, code);
        return stored ? rooms.remove(code, stored.version) : 'unknown-table';
      }),
    async takeDue(now, most, againAt) {
      // Most polls find nothing, and then take no lock.
      if ((await dueRooms(db, now, 1)).length === 0) return [];
      return transaction(async (tx) => {
        const rooms = await dueRooms(tx.db, now, most);
        for (const room of rooms) await putOff(tx.db, room, againAt);
        return rooms.map(({ code }) => code);
      });
    },
    watchAccess: (topic, onChange) => access.watch(topic, onChange),
    sweep: () => sweeper.sweep(),
    startSweeping: () => sweeper.start(),
    check: () => engine.check(),
    close() {
      sweeper.stop();
      return engine.close();
    },
  };
  const lost = journal ? await syncJournal(db, journal).catch(journalFault) : [];
  for (const revocation of lost) await enforce(store, revocation);
  return store;
}
