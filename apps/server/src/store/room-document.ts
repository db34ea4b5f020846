// A room as two texts: its play, written with each move, and its setup, written when that changes.
// Each text is flat where a room is nested, and the play has its cards and turns in notation.
import { PLAY_FIELDS, type Room, roomSchema } from '@kings-corner/room';
import {
  formatCards,
  formatLayout,
  formatTurn,
  itemAt,
  parseTurn,
  type Round,
  splitList,
  type Turn,
} from '@kings-corner/rules';
import * as z from 'zod';
import { seal, unseal } from './documents.ts';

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

export interface StoredRoom {
  readonly version: number;
  readonly setup: string;
  readonly play: string;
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

export const BETWEEN_TURNS = '/';

/** A turn that has ended never changes, so the text of its round up to there is made once. */
const textThrough = new WeakMap<Turn, string>();

function formatTurns(turns: readonly Turn[]): string {
  const [before, ended, current] = [turns.at(-3), turns.at(-2), formatTurn(itemAt(turns, -1))];
  if (!ended) return current;
  if (!textThrough.has(ended)) {
    textThrough.set(ended, formatTurns(turns.slice(0, -1)));
    if (before) textThrough.delete(before);
  }
  return `${textThrough.get(ended)}${BETWEEN_TURNS}${current}`;
}

/** Every field of play, so that one added to `PLAY_FIELDS` cannot be left out. */
type PlayOf<Level extends keyof typeof PLAY_FIELDS> = Record<
  (typeof PLAY_FIELDS)[Level][number],
  unknown
>;

function shortened({
  hands,
  layout,
  stock,
  turns,
  fines,
  payments,
  ending,
}: Round): PlayOf<'round'> {
  return {
    hands: hands.map(formatCards),
    layout: formatLayout(layout),
    stock: stock.length,
    turns: formatTurns(turns),
    fines,
    payments,
    ending,
  };
}

export function formatPlay(room: Room): string {
  const { usedAt, awaitedActedAt, notices, chatCount, recentMoves, recentChat, match } = room;
  const play: { [Level in keyof typeof PLAY_FIELDS]: PlayOf<Level> | null } = {
    room: { usedAt, awaitedActedAt, notices, chatCount, recentMoves, recentChat },
    match: match && {
      last: match.last,
      lastAt: match.lastAt,
      turnStartedAt: match.turnStartedAt,
      plan: match.plan,
    },
    game: match && { totals: match.game.totals, pot: match.game.pot },
    round: match && shortened(match.game.round),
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
    turns: z
      .string()
      .transform((text) => text.split(BETWEEN_TURNS))
      .pipe(z.array(turnInNotation)),
  })
  .transform((round) => {
    const dealt = round.deal.stock;
    return { ...round, stock: dealt.slice(dealt.length - round.stock) };
  });

function joinMatch(setup: Part, play: Part): Fields | null {
  if (!setup.match && !play.match) return null;
  const round = shortRound.safeParse({ ...setup.round, ...play.round }).data;
  return { ...setup.match, ...play.match, game: { ...setup.game, ...play.game, round } };
}

/** The fields of a room, nested again and not yet checked. Format 2 had the same two parts. */
export function joinParts(version: number, setup: Part, play: Part): Fields {
  return { ...setup.room, ...play.room, version, match: joinMatch(setup, play) };
}

/** Null for a damaged room. */
export function parseDocument({ version, ...texts }: StoredRoom): Room | null {
  const [setup, play] = [unseal(texts.setup, partSchema), unseal(texts.play, partSchema)];
  if (!setup || !play) return null;
  return roomSchema.safeParse(joinParts(version, setup, play)).data ?? null;
}
