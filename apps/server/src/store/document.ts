import { BOT_LEVELS, PACES } from '@kings-corner/protocol';
import { TEAM_COUNTS } from '@kings-corner/rules';
import { houseRulesSchema } from '@kings-corner/rules/records';
import { z } from 'zod';
import type { Room } from '../room/room.ts';
import { actionSchema, gameSchema } from './game-schema.ts';
import { roomJson } from './room-json.ts';

/** Step n takes a stored room from format n + 1 to n + 2. A released step is never edited. */
const MIGRATIONS: readonly ((room: unknown) => unknown)[] = [];
const FORMAT = MIGRATIONS.length + 1;

const id = z.string();

const table = z.object({
  name: z.string(),
  owner: id.nullable(),
  members: z.array(
    z.object({
      id,
      name: z.string(),
      key: z.string(),
      waiting: z.boolean(),
      played: z.int(),
      won: z.int(),
    }),
  ),
  seats: z.array(
    z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('member'), id, standIn: z.boolean() }),
      z.object({ kind: z.literal('bot'), id, name: z.string(), level: z.enum(BOT_LEVELS) }),
      z.object({ kind: z.literal('gone'), id, name: z.string() }),
    ]),
  ),
  rules: houseRulesSchema,
  teams: z.literal(TEAM_COUNTS),
  settings: z.object({
    help: z.boolean(),
    timer: z.int().nullable(),
    pace: z.enum(PACES),
    locked: z.boolean(),
  }),
  claim: z
    .object({ id: z.int(), member: id, key: z.string(), agreedAt: z.number().nullable() })
    .nullable(),
  paused: z.boolean(),
  ready: z.array(id),
  vacated: z.array(z.object({ key: z.string(), seat: z.int() })),
  gamesStarted: z.int(),
  lastId: z.int(),
});

const match = z.object({
  game: gameSchema,
  last: z.string(),
  lastAt: z.number(),
  turnStartedAt: z.number(),
  plan: z.array(actionSchema),
  botSeed: z.int(),
});

const roomSchema: z.ZodType<Room> = z.object({
  code: z.string(),
  version: z.int(),
  tableVersion: z.int(),
  usedAt: z.number(),
  table,
  match: match.nullable(),
  chatCount: z.int(),
  recentMoves: z.array(z.string()),
  recentChat: z.array(z.string()),
});

const envelope = z.object({ format: z.int().min(1).max(FORMAT), room: z.unknown() });

export function formatDocument(room: Room): string {
  return `{"format":${FORMAT},"room":${roomJson(room)}}`;
}

/** Null for a damaged room, and for one from a newer release. */
export function parseDocument(document: string): Room | null {
  try {
    const { format, room } = envelope.parse(JSON.parse(document));
    return roomSchema.parse(MIGRATIONS.slice(format - 1).reduce((old, step) => step(old), room));
  } catch {
    // The error could quote hands and keys, so it is not passed on to a log.
    return null;
  }
}
