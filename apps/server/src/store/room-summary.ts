// What a list shows of a stored room. Parsing the cards would take most of a long list's time.
import type { Phase } from '@kings-corner/protocol';
import { phaseOf, roomSchema } from '@kings-corner/room';
import * as z from 'zod';
import { isSealed, unseal } from './documents.ts';

const { code, name, owner, members, seats, settings, gamesStarted, usedAt } = roomSchema.shape;

const setupSchema = z.object({
  room: z.object({ code, name, owner, members, seats, settings, gamesStarted }),
  game: z.object({ winners: z.unknown() }).nullable(),
});
const playSchema = z.object({
  room: z.object({ usedAt }),
  round: z.object({ ending: z.unknown() }).nullable(),
});

export type RoomSummary = z.output<typeof setupSchema>['room'] &
  z.output<typeof playSchema>['room'] & { readonly phase: Phase };

/** Null for a damaged room. */
export function parseSummary(
  texts: Record<'setup' | 'play' | 'log', string | null>,
): RoomSummary | null {
  const [setup, play] = [unseal(texts.setup, setupSchema), unseal(texts.play, playSchema)];
  if (!setup || !play || !isSealed(texts.log)) return null;
  const match = setup.game && play.round && { game: { ...setup.game, round: play.round } };
  return { ...setup.room, ...play.room, phase: phaseOf({ match }) };
}
