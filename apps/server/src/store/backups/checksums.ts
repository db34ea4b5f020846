// Finds the documents whose text has changed since it was written, which no page check can see.
import { formatCode } from '@kings-corner/protocol';
import { isSealed } from '../documents.ts';
import { type Db, TABLE_NAMES, type Tables } from '../schema.ts';
import { pagesOf, type Row } from './copy.ts';

const MOST_NAMED = 20;

const tableOf = ({ code }: Row): string => `table ${formatCode(String(code))}`;

interface Documents<Name extends keyof Tables> {
  readonly columns: readonly (keyof Tables[Name])[];
  describe(row: Row): string;
}

const DOCUMENTS: { [Name in keyof Tables]?: Documents<Name> } = {
  meta: { columns: ['value'], describe: ({ name }) => `the server’s ${name}` },
  rooms: { columns: ['play'], describe: tableOf },
  setups: { columns: ['setup'], describe: tableOf },
  logs: { columns: ['log'], describe: tableOf },
  chat: {
    columns: ['message'],
    describe: (row) => `chat message ${row.number} of ${tableOf(row)}`,
  },
  rounds: {
    columns: ['record'],
    describe: (row) => `round ${row.round} of game ${row.game} of ${tableOf(row)}`,
  },
  device_rounds: { columns: ['record'], describe: () => 'the rounds of a game on a device' },
  former_members: { columns: ['details'], describe: (row) => `a former member of ${tableOf(row)}` },
  persons: { columns: ['profile'], describe: ({ id }) => `the profile of person ${id}` },
  days: { columns: ['result'], describe: (row) => `a daily deal of person ${row.person}` },
  devices: {
    columns: ['label', 'push'],
    describe: ({ person }) => (person ? `a device of person ${person}` : 'a device'),
  },
  pairings: { columns: ['offer'], describe: ({ person }) => `a device code of person ${person}` },
  games: {
    columns: ['result'],
    describe: (row) =>
      row.code ? `the result of game ${row.number} of ${tableOf(row)}` : 'a result',
  },
};

export interface Damage {
  readonly count: number;
  /** The first few, in words. These hold tables' codes, and so must stay out of the log. */
  readonly named: readonly string[];
}

function isSound(text: unknown): boolean {
  return text === null || isSealed(text);
}

export async function findDamagedDocuments(db: Db): Promise<Damage> {
  const named: string[] = [];
  let count = 0;
  for (const table of TABLE_NAMES) {
    const documents = DOCUMENTS[table];
    if (!documents) continue;
    for await (const page of pagesOf(db, table)) {
      const damaged = page.filter((row) => !documents.columns.every((name) => isSound(row[name])));
      count += damaged.length;
      named.push(...damaged.slice(0, MOST_NAMED - named.length).map(documents.describe));
    }
  }
  return { count, named };
}
