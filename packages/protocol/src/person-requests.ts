// What a page may ask about its person. Only the server needs these as more than types.
import * as z from 'zod/mini';
import { faceSchema, nameSchema } from './intents.ts';

const text = z.string().check(z.maxLength(256));
const nothing = z.object({});
const withCode = z.object({ code: text });

export const PERSON_REQUESTS = {
  get: nothing,
  save: z.object({
    name: z.optional(nameSchema),
    face: z.optional(faceSchema),
    language: z.optional(
      z.nullable(text.check(z.regex(/^[a-z]{2,3}(-[a-z\d]{2,8}){0,3}$/i, 'must be like pt-BR'))),
    ),
  }),
  signOut: z.object({ device: text }),
  forget: nothing,

  tables: nothing,
  identify: z.object({ code: text, secret: text }),
  adopt: z.object({ code: text, secret: text }),
  secrets: withCode,
  forgetTable: withCode,

  record: nothing,
  games: z.object({ before: z.optional(text) }),

  offerCode: nothing,
  enterCode: z.object({ code: text, merge: z._default(z.boolean(), false) }),
  checkCode: withCode,
  answerCode: z.object({ code: text, agree: z.boolean() }),
};

export type PersonCall = keyof typeof PERSON_REQUESTS;
/** A request as a page sends it. */
export type PersonRequest<Call extends PersonCall> = z.input<(typeof PERSON_REQUESTS)[Call]>;
/** A request as the server gets it. */
export type ParsedRequest<Call extends PersonCall> = z.output<(typeof PERSON_REQUESTS)[Call]>;
