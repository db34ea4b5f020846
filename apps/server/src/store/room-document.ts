// A room as three texts: its play, written with each move, its setup, written when that changes,
// and its log. Each is flat where a room is nested, and has its cards and turns in notation.
import { PLAY_FIELDS, type Room, roomSchema } from '@kings-corner/room';
import { formatCards, formatLayout, parseTurn, type Round, splitList } from '@kings-corner/rules';
import * as z from 'zod';
import { seal, unseal } from './documents.ts';
import { joinLog, logSchema, tailOf } from './room-log.ts';

const fields = z.looseObject({});
type Fields = z.output<typeof fields>;

/** The fields that one text holds of each level of a room. The last three are null in the lobby. */
export const partSchema = z.object({
  room: fields,
  match: fields.nullable(),
  game: fields.nullable(),
  round: fields.nullable(),
});
export type Part = z.output<typeof partSchema>;

const playSchema = partSchema.extend({ tail: logSchema });

export interface StoredRoom {
  readonly version: number;
  readonly setup: string;
  readonly play: string;
  readonly log: string;
}

function without(fields: Fields, names: readonly string[]): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name)));
}

export function formatSetup({ version: _version, match, ...room }: Room): string {
  return seal({
    room: without(room, PLAY_FIELDS.room),
    match: match && without(match, [...PLAY_FIELDS.match, 'game']),
    game: match && without(match.game, [...PLAY_FIELDS.game, 'round']),
    round: match && without(match.game.round, PLAY_FIELDS.round),
  });
}

/** Every field of play but the log's, so that one added to `PLAY_FIELDS` cannot be left out. */
type PlayOf<Level extends keyof typeof PLAY_FIELDS> = Record<
  Exclude<(typeof PLAY_FIELDS)[Level][number], 'turns' | 'recentMoves'>,
  unknown
>;

function shortened({ hands, layout, stock, fines, payments, ending }: Round): PlayOf<'round'> {
  return {
    hands: hands.map(formatCards),
    layout: formatLayout(layout),
    stock: stock.length,
    fines,
    payments,
    ending,
  };
}

export function formatPlay(room: Room): string {
  const { usedAt, awaitedActedAt, notices, chatCount, recentChat, match } = room;
  const play: { [Level in keyof typeof PLAY_FIELDS]: PlayOf<Level> | null } & { tail: unknown } = {
    room: { usedAt, awaitedActedAt, notices, chatCount, recentChat },
    match: match && {
      last: match.last,
      lastAt: match.lastAt,
      turnStartedAt: match.turnStartedAt,
      plan: match.plan,
    },
    game: match && { totals: match.game.totals, pot: match.game.pot },
    round: match && shortened(match.game.round),
    tail: tailOf(room),
  };
  return seal(play);
}

const turnInNotation = z.string().transform(parseTurn);

const cardsInNotation = z.string().transform(splitList);

/** What a round stores in short: `stock` is how many cards of the deal's stock are left. */
const shortRound = z
  .looseObject({
    deal: z.looseObject({ stock: z.array(z.unknown()) }),
    stock: z.int().min(0),
    hands: z.array(cardsInNotation),
    layout: z.record(z.string(), cardsInNotation),
    turns: z.array(turnInNotation),
  })
  .transform((round) => {
    const dealt = round.deal.stock;
    return { ...round, stock: dealt.slice(dealt.length - round.stock) };
  });

function joinMatch(setup: Part, play: Part, turns: readonly string[]): Fields | null {
  if (!setup.match && !play.match) return null;
  const round = shortRound.safeParse({ ...setup.round, ...play.round, turns }).data;
  return { ...setup.match, ...play.match, game: { ...setup.game, ...play.game, round } };
}

/** The fields of a room, nested again and not yet checked. Format 2 had the same fields. */
export function joinParts(setup: Part, play: Part, turns: readonly string[]): Fields {
  return { ...setup.room, ...play.room, match: joinMatch(setup, play, turns) };
}

/** Null for a damaged room. */
export function parseDocument({ version, ...texts }: StoredRoom): Room | null {
  const [setup, play] = [unseal(texts.setup, partSchema), unseal(texts.play, playSchema)];
  const log = play && joinLog(texts.log, play.tail);
  if (!setup || !log) return null;
  const { turns, recentMoves } = log;
  return (
    roomSchema.safeParse({ ...joinParts(setup, play, turns), version, recentMoves }).data ?? null
  );
}
