// What a page may ask about its person. Only the server needs these as more than types.

import { MAX_ROUNDS } from '@kings-corner/rules';
import { type DeepReadonly, gameRecordSchema } from '@kings-corner/rules/schemas';
import * as z from 'zod/mini';
import { daysSchema } from './day-schema.ts';
import { faceSchema, languageSchema, nameSchema, ROOM_INTENTS, whatIsWrong } from './intents.ts';
import { PERSON_LIMITS } from './limits.ts';
import { gameResultSchema } from './schemas.ts';

const GAMES_A_CALL = 20;
/** Eight players with the longest names take about half of this. */
const LONGEST_RESULT = 12_000;
const MOST_WEEKS = 53;
const LONGEST_ENDPOINT = 2048;

const text = z.string().check(z.maxLength(256));
const plain = text.check(z.regex(/^[ -~]*$/, 'must be as the server gave it'));
const nothing = z.object({});
const withCode = z.object({ code: text });

const ownRecord = gameRecordSchema.check(
  z.refine(({ rounds }) => rounds.length <= MAX_ROUNDS, 'has too many rounds'),
  z.refine((record) => JSON.stringify(record).length <= PERSON_LIMITS.recordLength, 'is too long'),
);

/** A game that was played on a device. `you` is the person's id among its `players`. */
const ownGame = z
  .object({
    id: z.string().check(z.regex(/^[\w-]{1,64}$/, 'must be 1 to 64 letters, digits, _ or -')),
    result: z.extend(gameResultSchema, { endedAt: z.iso.datetime() }),
    you: text,
    record: z.optional(ownRecord),
  })
  .check(
    z.refine(({ result }) => JSON.stringify(result).length <= LONGEST_RESULT, 'is too long'),
    z.refine(
      ({ result }) => result.players?.every(({ id }) => /^[\w-]{1,36}$/.test(id)),
      'its players must have ids of letters and digits',
    ),
    z.refine(
      ({ result, you }) => result.players?.some(({ id }) => id === you),
      '`you` must be one of its players',
    ),
  );

const PERSON_REQUESTS = {
  get: nothing,
  save: z.object({
    name: z.optional(nameSchema),
    face: z.optional(faceSchema),
    language: z.optional(z.nullable(languageSchema)),
    easy: z.optional(z.boolean()),
  }),
  signOut: z.object({ device: plain }),
  forget: nothing,
  export: nothing,

  tables: nothing,
  seats: withCode,
  /** The secrets that a browser stored before the server kept its seats, the last used first. */
  handIn: z.object({
    seats: z
      .array(z.object({ code: text, secret: text, isOwn: z.boolean() }))
      .check(z.maxLength(PERSON_LIMITS.seatsACall)),
  }),
  forgetTable: withCode,
  rsvp: z.extend(ROOM_INTENTS.rsvp, { code: text, member: text }),

  record: nothing,
  /** When each week starts, oldest first. The caller knows the time zone. */
  progress: z.object({ weeks: z.array(z.iso.datetime()).check(z.maxLength(MOST_WEEKS)) }),
  games: z.object({ before: z.optional(plain) }),
  addGames: z.object({ games: z.array(ownGame).check(z.maxLength(GAMES_A_CALL)) }),

  days: nothing,
  addDays: z.object({
    days: daysSchema.check(
      z.refine((days) => Object.keys(days).length <= PERSON_LIMITS.daysACall, 'has too many'),
    ),
  }),

  offerCode: nothing,
  enterCode: z.object({ code: text, merge: z._default(z.boolean(), false) }),
  checkCode: withCode,
  answerCode: z.object({ code: text, agree: z.boolean() }),

  pushKey: nothing,
  /** A browser's `PushSubscription` as JSON, and the language that its page is in. */
  subscribe: z.object({
    endpoint: z.string().check(z.maxLength(LONGEST_ENDPOINT)),
    keys: z.object({
      p256dh: z.string().check(z.regex(/^B[\w-]{86}=?$/, 'must be 65 bytes in base64url')),
      auth: z.string().check(z.regex(/^[\w-]{22}(==)?$/, 'must be 16 bytes in base64url')),
    }),
    language: z.optional(languageSchema),
  }),
  unsubscribe: nothing,
};

export type PersonCall = keyof typeof PERSON_REQUESTS;
/** A request as a page sends it. */
export type PersonRequest<Call extends PersonCall> = DeepReadonly<
  z.input<(typeof PERSON_REQUESTS)[Call]>
>;
/** A request as the server gets it. */
export type ParsedRequest<Call extends PersonCall> = z.output<(typeof PERSON_REQUESTS)[Call]>;

const SCHEMAS: { [Call in PersonCall]: z.ZodMiniType<ParsedRequest<Call>> } = PERSON_REQUESTS;

export function isPersonCall(name: unknown): name is PersonCall {
  return typeof name === 'string' && Object.hasOwn(PERSON_REQUESTS, name);
}

export function parseRequest<Call extends PersonCall>(
  call: Call,
  body: unknown,
):
  | { ok: true; request: ParsedRequest<Call> }
  | { ok: false; code: 'bad-name' | 'bad-request'; detail: string } {
  const parsed = SCHEMAS[call].safeParse(body);
  if (parsed.success) return { ok: true, request: parsed.data };
  const { field, detail } = whatIsWrong(parsed.error, 'request');
  return { ok: false, code: field === 'name' ? 'bad-name' : 'bad-request', detail };
}
