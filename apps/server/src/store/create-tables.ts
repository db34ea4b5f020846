// The columns, keys and indexes of the tables in `schema.ts`, and the DDL that makes them.
import { type ColumnDefinitionBuilder, type CreateTableBuilder, sql } from 'kysely';
import { type Db, TABLE_NAMES, type Tables } from './schema.ts';

type Kind = 'text' | 'int' | 'real' | 'time';
/** `?` allows null. A table's name makes it a reference, which is deleted with its target. */
type Column = Kind | `${Kind}?` | keyof typeof TARGETS | 'persons?';

const TARGETS = {
  rooms: 'rooms.code',
  persons: 'persons.id',
  devices: 'devices.id',
  games: 'games.id',
};

interface Definition<Row> {
  readonly columns: Record<keyof Row, Column>;
  readonly primaryKey: readonly (keyof Row & string)[];
  readonly indexes?: readonly (readonly (keyof Row & string)[])[];
}

const DEFINITIONS: { [Name in keyof Tables]: Definition<Tables[Name]> } = {
  meta: { columns: { name: 'text', value: 'text' }, primaryKey: ['name'] },
  rooms: {
    columns: { code: 'text', version: 'int', used_at: 'time', due_at: 'time?', play: 'text' },
    primaryKey: ['code'],
  },
  setups: {
    columns: { code: 'rooms', is_empty: 'int', setup: 'text' },
    primaryKey: ['code'],
    indexes: [['is_empty', 'code']],
  },
  logs: { columns: { code: 'rooms', log: 'text' }, primaryKey: ['code'] },
  seen: { columns: { code: 'rooms', key: 'text', at: 'time' }, primaryKey: ['code', 'key'] },
  chat: {
    columns: { code: 'rooms', number: 'int', member: 'text', key: 'text?', message: 'text' },
    primaryKey: ['code', 'number'],
  },
  rounds: {
    columns: { code: 'rooms', game: 'int', round: 'int', record: 'text' },
    primaryKey: ['code', 'game', 'round'],
  },
  reviews: {
    columns: { id: 'text', code: 'rooms', game: 'int' },
    primaryKey: ['code', 'game'],
    indexes: [['id']],
  },
  former_members: {
    columns: { code: 'rooms', member: 'text', key: 'text', played: 'int', details: 'text' },
    primaryKey: ['code', 'member'],
    indexes: [['code', 'key']],
  },
  persons: { columns: { id: 'text', profile: 'text', device_games: 'int' }, primaryKey: ['id'] },
  days: {
    columns: { person: 'persons', date: 'text', result: 'text' },
    primaryKey: ['person', 'date'],
  },
  devices: {
    columns: {
      id: 'text',
      person: 'persons?',
      added_at: 'time',
      used_at: 'time',
      label: 'text',
      push: 'text?',
    },
    primaryKey: ['id'],
    indexes: [['person']],
  },
  tokens: {
    columns: { hash: 'text', device: 'devices', used_at: 'time' },
    primaryKey: ['hash'],
    indexes: [['device']],
  },
  memberships: {
    columns: { code: 'rooms', key: 'text', person: 'persons', basis: 'text', is_hidden: 'int' },
    primaryKey: ['code', 'key', 'person'],
    indexes: [['person', 'code']],
  },
  device_seats: {
    columns: { device: 'devices', link: 'text', code: 'rooms', key: 'text', is_hidden: 'int' },
    primaryKey: ['device', 'link'],
    indexes: [['code', 'key'], ['link']],
  },
  seat_links: {
    columns: { link: 'text', code: 'rooms', key: 'text', inviter: 'text?' },
    primaryKey: ['link'],
    indexes: [['code', 'key'], ['inviter']],
  },
  pairings: {
    columns: { hash: 'text', person: 'persons', lapses_at: 'time', offer: 'text' },
    primaryKey: ['hash'],
  },
  games: {
    columns: { id: 'text', code: 'text?', number: 'int', device_game: 'text?', result: 'text' },
    primaryKey: ['id'],
    indexes: [['code', 'number'], ['device_game']],
  },
  parts: {
    columns: {
      game: 'games',
      member: 'text',
      key: 'text?',
      person: 'text?',
      in_record: 'int',
      rival: 'text',
      computer: 'text?',
      partnership: 'text?',
      team: 'int?',
      won: 'int',
      rounds: 'int',
      cards_left: 'int',
      rounds_judged: 'int?',
      points_lost: 'real',
      kings: 'int',
      kings_expected: 'real',
    },
    primaryKey: ['game', 'member'],
    indexes: [['person', 'in_record', 'game'], ['person', 'rounds_judged', 'game'], ['key']],
  },
  device_rounds: {
    columns: { game: 'games', review: 'text', record: 'text' },
    primaryKey: ['game'],
    indexes: [['review']],
  },
  scores: {
    columns: {
      code: 'rooms',
      kind: 'text',
      season: 'int',
      line: 'text',
      game: 'int',
      games: 'int',
      wins: 'int',
      rounds_won: 'int',
      points: 'int',
    },
    primaryKey: ['code', 'kind', 'season', 'line', 'game'],
  },
  revocations: { columns: { kind: 'text', hash: 'text' }, primaryKey: ['kind', 'hash'] },
};

export function primaryKeyOf(table: keyof Tables): readonly string[] {
  return DEFINITIONS[table].primaryKey;
}

export type Dialect = 'sqlite' | 'postgres';

function withColumn(
  table: CreateTableBuilder<string, string>,
  [name, column]: [string, Column],
  dialect: Dialect,
): CreateTableBuilder<string, string> {
  const kind = column.replace('?', '');
  const target = Object.entries(TARGETS).find(([known]) => known === kind)?.[1];
  // Ids are compared byte by byte, as SQLite does, whatever the database's language.
  const text = dialect === 'postgres' ? 'text collate "C"' : 'text';
  const type = { int: 'integer', real: 'double precision', time: 'double precision' }[kind] ?? text;
  return table.addColumn(name, sql.raw(type), (plain: ColumnDefinitionBuilder) => {
    const built = column.endsWith('?') ? plain : plain.notNull();
    return target ? built.references(target).onDelete('cascade') : built;
  });
}

export async function createTables(db: Db, dialect: Dialect): Promise<void> {
  for (const name of TABLE_NAMES) {
    const { columns, primaryKey, indexes = [] } = DEFINITIONS[name];
    let table: CreateTableBuilder<string, string> = db.schema.createTable(name);
    for (const column of Object.entries(columns)) table = withColumn(table, column, dialect);
    table = table.addPrimaryKeyConstraint(`${name}_key`, [...primaryKey]);
    // Short rows that are read by the thousand are quickest in the order of their key.
    const isSummed = name === 'parts' || name === 'scores';
    if (dialect === 'sqlite' && isSummed) table = table.modifyEnd(sql`without rowid`);
    await table.execute();
    for (const index of indexes) {
      await db.schema
        .createIndex(`${name}_by_${index.join('_')}`)
        .on(name)
        .columns([...index])
        .execute();
    }
  }
  // Only slow rooms are ever due, so a live table's move touches no index.
  await db.schema
    .createIndex('rooms_by_due_at')
    .on('rooms')
    .column('due_at')
    .where('due_at', 'is not', null)
    .execute();
}
