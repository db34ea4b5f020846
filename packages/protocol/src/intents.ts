import { everyAction, formatAction, MAX_ROUNDS, TEAM_COUNTS } from '@kings-corner/rules';
import { houseRulesSchema } from '@kings-corner/rules/schemas';
import * as z from 'zod/mini';
import type { Refusal, RefusalCode } from './answers.ts';
import { BOT_LEVELS, LIMITS } from './limits.ts';
import { settingsSchema } from './schemas.ts';
import { isVisible, tidyText } from './text.ts';

const characters = new Intl.Segmenter();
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
      z.refine((text) => [...characters.segment(text)].length <= longest, tooLong),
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
const name = line(LIMITS.nameLength);
const round = z.int().check(z.minimum(1), z.maximum(MAX_ROUNDS));
const nothing = z.object({});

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

/** The intents that put a connection in a room. */
const ENTRY_INTENTS = {
  create: z.object({
    secret,
    name,
    rules: z.optional(houseRulesSchema),
    password: z.optional(text(256)),
  }),
  open: z.object({ code: text(256), secret }),
};

/** The intents for the room that a connection has open. */
export const ROOM_INTENTS = {
  join: z.object({ name, watch: z._default(z.boolean(), false) }),
  remove: z.object({ member: id }),
  sit: z.object({ bot: z.optional(id) }),
  unseat: z.object({ player: id }),
  swap: z.object({ players: z.tuple([id, id]) }),
  bot: z.object({ level: z.enum(BOT_LEVELS), bot: z.optional(id) }),
  standIn: z.object({ member: id }),
  claim: z.object({ member: id }),
  answerClaim: z.object({ claim: z.int(), agree: z.boolean() }),
  configure: z.partial(
    z.strictObject({
      name: line(LIMITS.tableNameLength),
      rules: houseRulesSchema,
      teams: z.literal(TEAM_COUNTS),
      ...settingsSchema.shape,
    }),
  ),
  start: nothing,
  move: z.object({ id, after: text(36), action }),
  ready: z.object({ round }),
  deal: z.object({ round }),
  pause: z.object({ paused: z.boolean() }),
  lastRound: nothing,
  lobby: z.object({ game: z.int().check(z.minimum(1)) }),
  chat: z.object({ id, text: line(LIMITS.chatLength) }),
  nudge: z.object({ id, member: id }),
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
]);
const LONGEST_DETAIL = 200;

export function parseIntent<Name extends IntentName>(
  name: Name,
  payload: unknown,
): { ok: true; intent: Parsed<Name> } | Refusal {
  const parsed = SCHEMAS[name].safeParse(payload);
  if (parsed.success) return { ok: true, intent: parsed.data };
  const { path = [], message = '' } = parsed.error.issues[0] ?? {};
  const detail = `${path.join('.') || 'intent'}: ${message}`.slice(0, LONGEST_DETAIL);
  return { ok: false, code: TYPED_FIELDS.get(path[0]) ?? 'bad-intent', detail };
}
