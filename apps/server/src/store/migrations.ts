// Brings a room's stored texts up to date as they are read. Each of the two has its own format
// number, since a move writes only the play. A released step is never edited.
import { z } from 'zod';

const fields = z.looseObject({});

/** The fields that one text holds of each level of a room. The last three are null in the lobby. */
const documentSchema = z.object({
  room: fields,
  match: fields.nullable(),
  game: fields.nullable(),
  round: fields.nullable(),
});

export type Document = z.output<typeof documentSchema>;

const NO_MATCH = { match: null, game: null, round: null };

const setup1 = z.object({
  code: z.string(),
  tableVersion: z.int(),
  table: z.looseObject({ name: z.string() }),
  match: fields.nullable(),
});

function setupFrom1(old: unknown): Document {
  const { code, tableVersion, table, match } = setup1.parse(old);
  const creator = /^(.+)’s table$/.exec(table.name)?.[1];
  const name = creator === undefined ? table.name : { after: creator };
  const room = { ...table, code, name, setupVersion: tableVersion };
  if (!match) return { room, ...NO_MATCH };
  const { botSeed, deal, ...game } = match;
  return { room, match: { botSeed }, game, round: { deal } };
}

function playFrom1(old: unknown): Document {
  const { match, ...room } = z.looseObject({ match: fields.nullable() }).parse(old);
  if (!match) return { room, ...NO_MATCH };
  const { last, lastAt, turnStartedAt, plan, totals, pot, ...round } = match;
  return { room, match: { last, lastAt, turnStartedAt, plan }, game: { totals, pot }, round };
}

/** Step n takes a text from format n + 1 to n + 2. */
const STEPS = [{ setup: setupFrom1, play: playFrom1 }];

export const FORMAT = STEPS.length + 1;

/** In format 1 the play had no number. */
const numbered = z.object({ format: z.int().min(1).max(FORMAT).default(1) });

/** Throws on a text that is damaged, or from a newer release. */
export function migrate(part: 'setup' | 'play', stored: unknown): Document {
  const steps = STEPS.slice(numbered.parse(stored).format - 1);
  return documentSchema.parse(steps.reduce((old: unknown, step) => step[part](old), stored));
}
