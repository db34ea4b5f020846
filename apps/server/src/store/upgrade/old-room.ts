// Reads a room's two texts. Each has its own format number, since a move wrote only the play.
import { BOT_LEVELS } from '@kings-corner/protocol';
import type { Change } from '@kings-corner/room';
import { roomFromFormat2 } from '@kings-corner/room/upgrade';
import { formatTurn, parseTurn } from '@kings-corner/rules';
import * as z from 'zod';
import { joinParts, type Part, partSchema } from '../room-document.ts';
import { playFrom1, setupFrom1 } from './format-1.ts';

/** In format 1 the play had no number. */
const numbered = z.object({ format: z.literal([1, 2]).default(1) });

/** Null if it is damaged. */
function inFormat2(text: string, from1: (old: unknown) => Part): Part | null {
  try {
    const stored: unknown = JSON.parse(text);
    return numbered.parse(stored).format === 1 ? from1(stored) : partSchema.parse(stored);
  } catch {
    return null;
  }
}

/** Old data has no checksum, and `parseTurn` skips what it cannot read. */
const turnsSchema = z
  .string()
  .transform((text) => text.split('/'))
  .refine((turns) => turns.every((text) => formatTurn(parseTurn(text)) === text));

function joinRoom(version: number, setup: Part, play: Part): Change | null {
  try {
    const turns = play.round ? turnsSchema.parse(play.round.turns) : [];
    return roomFromFormat2({ ...joinParts(setup, play, turns), version });
  } catch {
    // The error could quote hands and keys, so it is not passed on to a log.
    return null;
  }
}

const named = z.object({ id: z.string(), name: z.string() });
const member = named.extend({ key: z.string(), played: z.int(), won: z.int() });
const seat = z.object({
  id: z.string(),
  name: z.string().optional(),
  level: z.enum(BOT_LEVELS).optional(),
});

const rosterSchema = z
  .object({
    room: z.object({
      members: z.array(member),
      former: z.array(member),
      seats: z.array(seat),
      clearedChat: z.array(z.object({ member: z.string(), through: z.int() })),
      gamesStarted: z.int(),
    }),
    match: z.object({ finishers: z.array(z.array(named)) }).nullable(),
  })
  .transform(({ room: { members, former, ...room }, match }) => ({
    ...room,
    everyone: [...members, ...former],
    finishers: match?.finishers ?? [],
  }));

export type Named = z.output<typeof named>;
/** Who has been at a table. `finishers` had the seats in each finished round of its latest game. */
export type Roster = z.output<typeof rosterSchema>;

const NOBODY: Roster = { everyone: [], seats: [], clearedChat: [], gamesStarted: 0, finishers: [] };

export interface OldRoom {
  readonly code: string;
  readonly version: number;
  readonly setup: string;
  readonly play: string;
}

/** `change` is null for a damaged room. Its roster needs only the setup. */
export function readOldRoom(old: OldRoom): { change: Change | null; roster: Roster } {
  const [setup, play] = [inFormat2(old.setup, setupFrom1), inFormat2(old.play, playFrom1)];
  const change = setup && play && joinRoom(old.version, setup, play);
  return {
    change: change?.room.code === old.code ? change : null,
    roster: rosterSchema.safeParse(setup).data ?? NOBODY,
  };
}
