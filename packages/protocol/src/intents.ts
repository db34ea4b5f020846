import {
  everyAction,
  formatAction,
  MAX_PLAYERS,
  MAX_ROUNDS,
  TEAM_COUNTS,
} from '@kings-corner/rules';
import { houseRulesSchema } from '@kings-corner/rules/schemas';
import * as z from 'zod/mini';
import type { Refusal, RefusalCode } from './answers.ts';
import { BOT_LEVELS, LIMITS, PHRASES } from './limits.ts';
import { missedSchema, settingsSchema, watchedSchema } from './schemas.ts';
import { charactersOf, isVisible, tidyText } from './text.ts';

/** A family emoji, the longest character in common use, has eleven code units. */
const UNITS_PER_CHARACTER = 12;

function line(longest: number): z.ZodMiniType<string, string> {
  const tooLong = `must be at most ${longest} characters`;
  return z
    .pipe(
      z.string().check(z.maxLength(longest * UNITS_PER_CHARACTER, tooLong)),
      z.transform(tidyText),
    )
    .check(
      z.refine(isVisible, 'must have a visible character'),
      z.refine((text) => charactersOf(text).length <= longest, tooLong),
    );
}

function token(least: number, most: number): z.ZodMiniString<string> {
  const pattern = new RegExp(`^[\\w-]{${least},${most}}$`);
  return z.string().check(z.regex(pattern, `must be ${least} to ${most} letters, digits, _ or -`));
}

function text(longest: number): z.ZodMiniString<string> {
  return z.string().check(z.maxLength(longest));
}

const secret = token(22, 128);
const id = token(1, 36);
const ids = z.array(id).check(z.maxLength(MAX_PLAYERS));
const flag = z.optional(z.boolean());
const round = z.int().check(z.minimum(1), z.maximum(MAX_ROUNDS));
const nothing = z.object({});

export const nameSchema = line(LIMITS.nameLength);

export const languageSchema = text(256).check(
  z.regex(/^[a-z]{2,3}(-[a-z\d]{2,8}){0,3}$/i, 'must be like pt-BR'),
);

const EMOJI = /^[\p{Extended_Pictographic}\p{Regional_Indicator}]/u;
/** Null takes a face away. */
export const faceSchema = z.nullable(
  z
    .pipe(text(32), z.transform(tidyText))
    .check(
      z.refine((face) => EMOJI.test(face) && charactersOf(face).length === 1, 'must be one emoji'),
    ),
);

const callLink = z.pipe(
  text(LIMITS.callLinkLength).check(
    z.trim(),
    z.regex(/^https:\/\/[^\s@/\\]+(\/\S*)?$/i, 'must be an https address'),
  ),
  z.url({ normalize: true }),
);

const wallTime = z
  .string()
  .check(z.regex(/^\d{4}-\d\d-\d\dT\d\d:[0-5]\d$/, 'must be like 2030-01-04T19:30'));
const zone = text(64).check(z.regex(/^[a-z][\w/+-]*$/i, 'must be like Europe/Paris'));
/** The `at` of the game night that the sender saw. */
const occurrence = z.iso.datetime();

/** Unlike a record, which a person may have typed, the wire has one spelling for each action. */
const ACTIONS = new Map(everyAction().map((action) => [formatAction(action), action]));
const action = z.pipe(
  z.string(),
  z.transform((input: string, { issues }) => {
    const found = ACTIONS.get(input);
    const message = 'must be a move such as 9H>N, undo or end';
    if (!found) issues.push({ code: 'custom', input, message });
    return found ?? z.NEVER;
  }),
);

/** A page is known by its device, and sends a `secret` only from a seat link or for someone else. */
const entry = { code: text(256), secret: z.optional(secret), as: z.optional(id) };

/** The intents that put a connection in a room. */
const ENTRY_INTENTS = {
  create: z.object({
    secret: z.optional(secret),
    name: nameSchema,
    face: z.optional(faceSchema),
    rules: z.optional(houseRulesSchema),
    password: z.optional(text(256)),
  }),
  /** `with` names the device's other members who are at it too. */
  open: z.object({ ...entry, ownerLink: z.optional(secret), with: z.optional(ids) }),
  /** With no name, it is a shared screen that knocks. */
  knock: z.object({ ...entry, name: z.optional(nameSchema) }),
};

/** The intents for the room that a connection has open. */
export const ROOM_INTENTS = {
  join: z.object({
    name: nameSchema,
    face: z.optional(faceSchema),
    watch: z._default(z.boolean(), false),
  }),
  remove: z.object({ member: id, lock: flag, clearChat: flag }),
  invite: z.object({
    id: z.optional(id),
    name: nameSchema,
    face: z.optional(faceSchema),
    easy: flag,
    language: z.optional(languageSchema),
  }),
  vouch: z.object({ member: id }),
  seatLink: z.object({ member: z.optional(id) }),
  endLinks: z.object({ member: id }),
  handOver: z.object({ member: id }),
  delete: nothing,
  sit: z.object({ bot: z.optional(id) }),
  answerSeat: z.object({ member: id, agree: z.boolean() }),
  unseat: z.object({ player: id }),
  dealIn: z.object({ member: id }),
  swap: z.object({ players: z.tuple([id, id]) }),
  partners: z.object({
    teams: z.optional(z.array(ids).check(z.maxLength(MAX_PLAYERS))),
    draw: flag,
    rotate: flag,
  }),
  bot: z.object({ level: z.enum(BOT_LEVELS), bot: z.optional(id) }),
  standIn: z.object({ member: id }),
  stillThere: z.object({ member: id }),
  here: nothing,
  claim: z.object({ member: id }),
  answerClaim: z.object({ claim: z.int(), agree: z.boolean() }),
  reclaim: nothing,
  confirmClaim: nothing,
  askChat: nothing,
  answerKnock: z.object({ knock: z.int(), agree: z.boolean() }),
  configure: z.partial(
    z.strictObject({
      name: line(LIMITS.tableNameLength),
      rules: houseRulesSchema,
      ourRules: houseRulesSchema,
      teams: z.literal(TEAM_COUNTS),
      call: z.nullable(callLink),
      ...settingsSchema.shape,
    }),
  ),
  start: z.object({ seats: z.optional(ids) }),
  move: z.object({ id, after: text(36), action }),
  helpMe: z.object({ member: id }),
  point: z.object({ after: text(36), action }),
  endHelp: nothing,
  ready: z.object({ round }),
  seen: z
    .partial(z.object({ game: z.int(), round, told: missedSchema, watched: watchedSchema }))
    .check(
      z.refine(
        ({ game, round, told, watched }) =>
          round === undefined ? game === undefined && (told ?? watched) : game !== undefined,
        'must have a game and a round, or told, or watched',
      ),
    ),
  deal: z.object({ round }),
  pause: z.object({ paused: z.boolean() }),
  lastRound: nothing,
  newSeason: nothing,
  lobby: z.object({ game: z.int().check(z.minimum(1)) }),
  schedule: z.object({ wallTime, zone, weekly: z._default(z.boolean(), false) }),
  callOff: z.object({ at: occurrence, forGood: flag }),
  rsvp: z.object({ at: occurrence, coming: z.boolean() }),
  chat: z.object({ id, text: line(LIMITS.chatLength), phrase: z.optional(z.enum(PHRASES)) }),
  nudge: z.object({ id, member: id }),
  clearChat: nothing,
};

type Schemas = typeof ENTRY_INTENTS & typeof ROOM_INTENTS;

export type IntentName = keyof Schemas;
export type RoomIntentName = keyof typeof ROOM_INTENTS;
/** An intent as a client sends it. */
export type Intent<Name extends IntentName> = z.input<Schemas[Name]>;
/** An intent as a room gets it. */
export type Parsed<Name extends IntentName> = z.output<Schemas[Name]>;

const SCHEMAS: { [Name in IntentName]: z.ZodMiniType<Parsed<Name>> } = {
  ...ENTRY_INTENTS,
  ...ROOM_INTENTS,
};

export function isRoomIntent(name: unknown): name is RoomIntentName {
  return typeof name === 'string' && Object.hasOwn(ROOM_INTENTS, name);
}

/** People can get these fields wrong themselves, so each has a code that a page can word. */
const TYPED_FIELDS = new Map<PropertyKey | undefined, RefusalCode>([
  ['name', 'bad-name'],
  ['text', 'bad-text'],
  ['call', 'bad-link'],
]);
const LONGEST_DETAIL = 200;

/** The first fault, for a programmer. `whole` is the word for what was parsed. */
export function whatIsWrong(
  { issues }: z.core.$ZodError,
  whole: string,
): { field: PropertyKey | undefined; detail: string } {
  const { path = [], message = '' } = issues[0] ?? {};
  const detail = `${path.join('.') || whole}: ${message}`.slice(0, LONGEST_DETAIL);
  return { field: path[0], detail };
}

export function parseIntent<Name extends IntentName>(
  name: Name,
  payload: unknown,
): { ok: true; intent: Parsed<Name> } | Refusal {
  const parsed = SCHEMAS[name].safeParse(payload);
  if (parsed.success) return { ok: true, intent: parsed.data };
  const { field, detail } = whatIsWrong(parsed.error, 'intent');
  return { ok: false, code: TYPED_FIELDS.get(field) ?? 'bad-intent', detail };
}
