import { everyAction, formatAction, MAX_ROUNDS, TEAM_COUNTS } from '@kings-corner/rules';
import { houseRulesSchema } from '@kings-corner/rules/records';
import { z } from 'zod';
import { LIMITS } from './limits.ts';
import { BOT_LEVELS, PACES, TIMER_SECONDS } from './settings.ts';
import { isVisible, tidyText } from './text.ts';

const characters = new Intl.Segmenter();
/** A family emoji, the longest character in common use, has eleven code units. */
const UNITS_PER_CHARACTER = 12;

function line(longest: number): z.ZodType<string, string> {
  const tooLong = `must be at most ${longest} characters`;
  return z
    .string()
    .max(longest * UNITS_PER_CHARACTER, tooLong)
    .transform(tidyText)
    .refine(isVisible, 'must have a visible character')
    .refine((text) => [...characters.segment(text)].length <= longest, tooLong);
}

const secret = z.string().regex(/^[\w-]{22,128}$/, 'must be 22 to 128 letters, digits, _ or -');
const id = z.string().regex(/^[\w-]{1,36}$/, 'must be 1 to 36 letters, digits, _ or -');
const name = line(LIMITS.nameLength);
const round = z.int().min(1).max(MAX_ROUNDS);
const nothing = z.object({});

/** Unlike a record, which a person may have typed, the wire has one spelling for each action. */
const ACTIONS = new Map(everyAction().map((action) => [formatAction(action), action]));
const action = z.string().transform((text, context) => {
  const found = ACTIONS.get(text);
  if (!found) context.addIssue('must be a move such as 9H>N, undo or end');
  return found ?? z.NEVER;
});

/** The intents that put a socket at a table. */
export const ENTRY_INTENTS = {
  create: z.object({
    secret,
    name,
    rules: z.optional(houseRulesSchema),
    password: z.string().max(256).optional(),
  }),
  open: z.object({ code: z.string().max(256), secret }),
};

/** The intents for the table that a socket has open. */
export const ROOM_INTENTS = {
  join: z.object({ name, watch: z.boolean().default(false) }),
  remove: z.object({ member: id }),
  sit: z.object({ bot: id.optional() }),
  unseat: z.object({ player: id }),
  swap: z.object({ players: z.tuple([id, id]) }),
  bot: z.object({ level: z.enum(BOT_LEVELS), bot: id.optional() }),
  standIn: z.object({ member: id }),
  claim: z.object({ member: id }),
  answerClaim: z.object({ claim: z.int(), agree: z.boolean() }),
  configure: z
    .strictObject({
      name: line(LIMITS.tableNameLength),
      rules: houseRulesSchema,
      teams: z.literal(TEAM_COUNTS),
      help: z.boolean(),
      timer: z.int().min(TIMER_SECONDS.least).max(TIMER_SECONDS.greatest).nullable(),
      pace: z.enum(PACES),
      locked: z.boolean(),
    })
    .partial(),
  start: nothing,
  move: z.object({ id, after: z.string().max(36), action }),
  ready: z.object({ round }),
  deal: z.object({ round }),
  pause: z.object({ paused: z.boolean() }),
  lastRound: nothing,
  lobby: z.object({ game: z.int().min(1) }),
  chat: z.object({ id, text: line(LIMITS.chatLength) }),
  nudge: z.object({ id, member: id }),
};

type Schemas = typeof ENTRY_INTENTS & typeof ROOM_INTENTS;

export type IntentName = keyof Schemas;
export type RoomIntentName = keyof typeof ROOM_INTENTS;
/** An intent as a client sends it. */
export type Intent<Name extends IntentName> = z.input<Schemas[Name]>;
/** An intent as the server has parsed it. */
export type Parsed<Name extends IntentName> = z.output<Schemas[Name]>;
