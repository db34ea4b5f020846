import type { Logger } from 'pino';
import type { Peers } from '../engine.ts';
import type { Db } from '../schema.ts';
import type { Connection } from './connection.ts';
import { News } from './news.ts';
import { PostgresPresence } from './presence.ts';
import { Watchers } from './watchers.ts';

export interface PostgresPeers extends Peers {
  readonly presence: PostgresPresence;
  /** Resolves when all news has been sent. */
  close(): Promise<void>;
}

export function postgresPeers(db: Db, connection: Connection, log: Logger): PostgresPeers {
  const news = new News(connection);
  const watchers = new Watchers(db, connection, news);
  const presence = new PostgresPresence(connection, news, log);

  // A notification wakes every process. A room that is open only here needs none, but another
  // process may have read it just now, so its last version is sent once it is open elsewhere.
  const untold = new Map<string, number>();
  presence.on('notAlone', (code) => {
    const version = untold.get(code);
    if (version !== undefined) news.send(['room', code, version]);
    untold.delete(code);
  });

  return {
    presence,
    tellOfRoom(code, version) {
      watchers.note(code, version);
      if (presence.isAlone(code)) untold.set(code, version);
      else news.send(['room', code, version]);
    },
    watchRoom: (code, onChange) => watchers.watch(code, onChange),
    tellOfAccess: (tx, topics) =>
      news.sendOnCommit(
        tx,
        topics.map((topic) => ['access', topic]),
      ),
    watchAccess(onChange) {
      news.on('access', onChange);
      connection.on('up', () => onChange(null));
    },
    async close() {
      watchers.stop();
      await presence.close();
      await news.drained();
    },
  };
}
