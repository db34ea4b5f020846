// Release 1.1 kept a copy of each game in each player's record, as a note named by its end and id.
import { gameResultSchema } from '@kings-corner/protocol/schemas';
import * as z from 'zod';
import { addDeviceGame, addTableGame } from '../games.ts';
import type { Whose } from '../parts.ts';
import { withIds } from './credit.ts';
import { type Conversion, cell, eachRow, parseText, rowsOf } from './old-data.ts';

const ON_DEVICE = 'device-';
/** Begins the id of a game whose result is damaged. */
export const DAMAGED = 'damaged';

export const oldResultSchema = z.object({
  ...gameResultSchema.shape,
  endedAt: z.iso.datetime(),
  keys: z.record(z.string(), z.string()).optional(),
});

const recordedSchema = z.object({
  table: z.object({ code: z.string() }).nullable(),
  result: oldResultSchema.omit({ keys: true }),
  you: z.string(),
});
type Recorded = z.output<typeof recordedSchema> & { person: string };

/** Lists the copies by their game: `CODE-NUMBER`, or `device-ID PERSON`. Persons must be there. */
export function indexRecords({ run }: Conversion): void {
  run(
    `CREATE TABLE main.recorded AS
     SELECT iif(game LIKE '${ON_DEVICE}%', game || ' ' || person, game) AS game, person, you, note
     FROM (SELECT substr(name, instr(name, ' ') + 1) AS game, substr(folder, 8) AS person,
             iif(json_valid(text), text ->> 'you', NULL) AS you, rowid AS note
           FROM notes WHERE folder GLOB 'record:*')
     WHERE person IN (SELECT id FROM persons)`,
    [],
  );
  run('CREATE INDEX main.recorded_by_game ON recorded (game, person)', []);
}

/** `.` is the character after the dash that ends the table's code. */
const AT_TABLE = `game > ?1 || '-' AND game < ?1 || '.'`;
const WITH_TEXT = 'recorded JOIN notes ON notes.rowid = note';
const ownerRow = z.object({ game: cell, you: cell, person: cell });
const copyRow = z.object({ cursor: cell, person: cell, text: cell });
const gameRow = z.object({ cursor: cell });

/** Gives the function that says in whose record a member's part in one of a table's games is. */
export function recordsAt(
  conversion: Conversion,
  code: string,
): (game: number, member: string) => string | undefined {
  const sql = `SELECT game, you, person FROM recorded WHERE ${AT_TABLE} ORDER BY game, person`;
  const rows = rowsOf(conversion, sql, [code], ownerRow);
  const persons = new Map(rows.map(({ game, you, person }) => [`${game} ${you}`, person]));
  return (game, member) => persons.get(`${code}-${game} ${member}`);
}

/** The sound copies of a table's games. */
export async function* eachCopyAt(
  conversion: Conversion,
  code: string,
): AsyncGenerator<z.output<typeof recordedSchema>> {
  const sql = `SELECT game || ' ' || person AS cursor, person, text FROM ${WITH_TEXT}
    WHERE ${AT_TABLE} AND cursor > ?2 ORDER BY game, person`;
  for await (const { text } of eachRow(conversion, sql, [code, ''], copyRow)) {
    const copy = parseText(text, recordedSchema);
    if (copy) yield copy;
  }
}

function copiesOf(conversion: Conversion, game: string): Recorded[] {
  const sql = `SELECT game AS cursor, person, text FROM ${WITH_TEXT} WHERE game = ? ORDER BY person`;
  return rowsOf(conversion, sql, [game], copyRow).flatMap(({ person, text }) => {
    const copy = parseText(text, recordedSchema);
    if (!copy) conversion.damaged += 1;
    return copy ? { ...copy, person } : [];
  });
}

async function convertCopies(conversion: Conversion, game: string): Promise<void> {
  const copies = copiesOf(conversion, game);
  const [first] = copies;
  if (!first) return;
  const { table, person, you } = first;
  if (!table) {
    const id = game.slice(ON_DEVICE.length, game.lastIndexOf(' '));
    await addDeviceGame(conversion.db, person, { id, result: withIds(first.result), you });
    return;
  }
  if (game !== `${table.code}-${first.result.number}`) {
    conversion.damaged += 1;
    return;
  }
  // A name that release 1.1 could not place stood as its own id.
  const placed = copies
    .flatMap(({ result }) => result.players ?? [])
    .filter((one) => one.id !== one.name);
  const players = [...new Map(placed.map((one) => [one.id, one])).values()];
  const whose = new Map<string, Whose>(
    copies.map((copy) => [copy.you, { key: null, person: copy.person }]),
  );
  const result = withIds({ ...first.result, players });
  await addTableGame(conversion.db, { code: table.code, result, isGone: true }, whose);
}

/** The games that no table has: those played on a device, and those whose table was deleted. */
export async function* convertOtherGames(conversion: Conversion): AsyncGenerator<void> {
  const sql = `SELECT DISTINCT game AS cursor FROM recorded WHERE game > ? AND NOT EXISTS (
      SELECT 1 FROM games WHERE id NOT LIKE '${DAMAGED}%'
        AND code = substr(game, 1, instr(game, '-') - 1)
        AND number = CAST(substr(game, instr(game, '-') + 1) AS INTEGER))
    ORDER BY game`;
  for await (const { cursor } of eachRow(conversion, sql, [''], gameRow)) {
    yield await convertCopies(conversion, cursor);
  }
}
