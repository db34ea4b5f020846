import {
  DECLARED_JOKERS,
  type Game,
  mapPlaces,
  NATURALS,
  PAYMENT_REASONS,
  PLACES,
  pack,
  TEAM_COUNTS,
} from '@kings-corner/rules';
import { rulesSchema } from '@kings-corner/rules/records';
import { z } from 'zod';

const cards = z.array(z.enum(pack(true)));
const face = z.enum([...NATURALS, ...DECLARED_JOKERS]);
const place = z.enum(PLACES);
const layout = z.object(mapPlaces(() => z.array(face)));
const numbers = z.array(z.int());

const move = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('play'), face, to: place }),
  z.object({ kind: z.literal('slip'), face, to: place }),
  z.object({ kind: z.literal('pile'), from: place, to: place }),
]);

export const actionSchema = z.union([move, z.object({ kind: z.literal('end') })]);

export const gameSchema: z.ZodType<Game> = z.object({
  rules: rulesSchema,
  seating: z.object({ players: z.int(), teams: z.literal(TEAM_COUNTS) }),
  cut: z.array(z.array(z.object({ seat: z.int(), card: z.enum(NATURALS) }))),
  round: z.object({
    deal: z.object({ dealer: z.int(), hands: z.array(cards), layout, stock: cards }),
    hands: z.array(cards),
    layout,
    stock: cards,
    turns: z.array(z.object({ moves: z.array(move), drawn: cards })).min(1),
    fines: numbers,
    payments: z.array(
      z.object({ seat: z.int(), reason: z.enum(PAYMENT_REASONS), amount: z.int() }),
    ),
    ending: z
      .union([
        z.object({ ended: z.literal('out'), out: z.int() }),
        z.object({ ended: z.literal('blocked'), out: z.null() }),
      ])
      .nullable(),
  }),
  totals: numbers,
  pot: z.int(),
  sheet: z.array(numbers),
  winners: numbers.nullable(),
});
