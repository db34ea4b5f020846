// The shape of a record as people may write it. Where zod takes a message, it is given a fault's code.
import * as z from 'zod/mini';
import { KING, rankOf } from '../cards.ts';
import {
  FIELD_FAULTS,
  type FieldFault,
  type FileFault,
  type InvalidRecord,
  invalid,
  quote,
} from '../faults.ts';
import { isCorner, isRun, mapPlaces, type Pile, PLACES, type Place } from '../layout.ts';
import { itemAt } from '../lists.ts';
import { parseCard, parseFace, parsePlace, splitList } from '../notation.ts';
import { CHOICES, MAX_ROUNDS, PRESETS } from '../options.ts';
import { houseRulesFault, houseRulesSchema } from '../schemas/options.ts';
import { MAX_PLAYERS, MIN_PLAYERS, TEAM_COUNTS } from '../seating.ts';
import { RECORD_FORMAT } from './format.ts';
import { wordFor } from './spelling.ts';

function listOf<Item>(
  parse: (text: string) => Item | null,
  fault: FieldFault['code'],
): z.ZodMiniType<Item[]> {
  return z.pipe(
    z.string('not-cards'),
    z.transform((text: string, context) => {
      const words = splitList(text);
      const unread = words.find((word) => parse(word) === null);
      if (unread === undefined) return words.map(parse).filter((item) => item !== null);
      context.issues.push({
        code: 'custom',
        input: text,
        message: fault,
        params: { word: unread },
      });
      return z.NEVER;
    }),
  );
}

const cards = listOf(parseCard, 'not-a-card');

function pileAt(place: Place): z.ZodMiniType<Pile> {
  const mayLieHere = ([base]: Pile): boolean => !isCorner(place) || !base || rankOf(base) === KING;
  const pile = listOf(parseFace, 'not-a-face').check(
    z.refine(isRun, 'not-a-run'),
    z.refine(mayLieHere, 'corner-without-king'),
  );
  return z._default(pile, []);
}

/** Places may be typed in any case. Other keys are unknown fields, which readers ignore. */
function pilesByPlace(typed: Record<string, unknown>): object {
  return Object.fromEntries(Object.entries(typed).map(([key, pile]) => [parsePlace(key), pile]));
}

const piles = z.pipe(
  z.pipe(z.record(z.string(), z.unknown(), 'not-piles'), z.transform(pilesByPlace)),
  z.object(mapPlaces(pileAt)),
);

const hand = cards.check(z.refine((held) => held.length > 0, 'empty-hand'));

const players = z
  .array(z.string('not-a-name'), 'not-players')
  .check(z.minLength(MIN_PLAYERS, 'not-players'), z.maxLength(MAX_PLAYERS, 'not-players'));

const computers = z.catch(z.array(z.int()), []);

const totals = z
  .array(z.int32('not-a-total'), 'not-totals')
  .check(z.maxLength(MAX_PLAYERS, 'not-totals'));

const round = z.object(
  {
    players: z.optional(players),
    totals: z.optional(totals),
    dealer: z.int('not-a-seat'),
    hands: z.array(hand, 'not-hands').check(z.maxLength(MAX_PLAYERS, 'not-hands')),
    piles: z.prefault(piles, {}),
    stock: z._default(cards, []),
    moves: z._default(z.string('not-moves'), ''),
  },
  'not-an-object',
);

const WORDS = new Map(Object.entries({ preset: PRESETS, ...CHOICES }));

/** Reads `"Chips"` as `chips`, and `"face value"` as `faceValue`. */
function withKnownWords(typed: Record<string, unknown>): object {
  const options = Object.entries(typed).map(([option, value]) => {
    const word = typeof value === 'string' && wordFor(value, WORDS.get(option) ?? []);
    return [option, word || value];
  });
  return Object.fromEntries(options);
}

const rules = z.pipe(
  z.pipe(z.record(z.string(), z.unknown()), z.transform(withKnownWords)),
  houseRulesSchema,
);

const game = z.object({
  format: z.literal(RECORD_FORMAT, 'unknown-format'),
  rules: z.prefault(rules, {}),
  players,
  teams: z._default(z.literal(TEAM_COUNTS, 'not-teams'), 0),
  rounds: z
    .array(z.extend(round, { computers }), 'not-rounds')
    .check(z.minLength(1, 'not-rounds'), z.maxLength(MAX_ROUNDS, 'not-rounds')),
});

const recordSchema = z.extend(game, {
  // These only label a record, so one that cannot be read is ignored like any unknown field.
  firstRound: z.catch(z.int().check(z.minimum(1), z.maximum(MAX_ROUNDS)), 1),
  endedAt: z.catch(z.nullable(z.iso.datetime({ offset: true })), null),
  countsFor: z.catch(z.nullable(players), null),
  computers,
});

/** At each level of a record, the fields that its result depends on. */
export const FIELDS: Record<'record' | 'rules' | 'round' | 'piles', readonly string[]> = {
  record: Object.keys(game.shape),
  rules: Object.keys(houseRulesSchema.shape),
  round: Object.keys(round.shape),
  piles: PLACES,
};

export type ParsedRecord = z.output<typeof recordSchema>;

/** As in `rounds[0].piles.N`. */
function fieldName(path: readonly PropertyKey[]): string {
  const steps = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  return steps.join('').slice(1);
}

function faultOf(issue: z.core.$ZodIssue): FileFault | FieldFault {
  const { message: code, path } = issue;
  const field = fieldName(path);
  if (path.length === 0) return { code: 'not-a-record', cause: 'notAnObject' };
  if (path[0] === 'rules') return houseRulesFault(issue, field);
  const word = String(issue.code === 'custom' && issue.params?.word);
  switch (code) {
    case 'unknown-format':
      return { code, field, format: RECORD_FORMAT };
    case 'not-players':
      return { code, field, least: MIN_PLAYERS, greatest: MAX_PLAYERS };
    case 'not-rounds':
      return { code, field, least: 1, greatest: MAX_ROUNDS };
    case 'not-teams':
      return {
        code,
        field,
        others: TEAM_COUNTS.slice(0, -1).join(', '),
        last: String(TEAM_COUNTS.at(-1)),
      };
    case 'not-a-card':
    case 'not-a-face':
      return { code, field, text: quote(word) };
    default:
      return { code: z.enum(FIELD_FAULTS).parse(code), field };
  }
}

export function parseRecord(json: unknown): { ok: true; record: ParsedRecord } | InvalidRecord {
  const parsed = recordSchema.safeParse(json);
  if (parsed.success) return { ok: true, record: parsed.data };
  return invalid(faultOf(itemAt(parsed.error.issues, 0)));
}
