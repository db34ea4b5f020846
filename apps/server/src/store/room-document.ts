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
  type SeenTurn,
  splitList,
  type Turn,
} from '@kings-corner/rules';
import { z } from 'zod';
import { type Document, FORMAT, migrate } from './migrations.ts';
import type { Stored } from './store.ts';

type Fields = Record<string, unknown>;

function without(fields: Fields, names: readonly string[]): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name)));
}

export function formatSetup({ version: _version, match, ...room }: Room): string {
  return JSON.stringify({
    format: FORMAT,
    room: without(room, PLAY_FIELDS.room),
    match: match && without(match, [...PLAY_FIELDS.match, 'game']),
    game: match && without(match.game, [...PLAY_FIELDS.game, 'round']),
    round: match && without(match.game.round, PLAY_FIELDS.round),
  });
}

const BETWEEN_TURNS = '/';

/** A turn that has ended never changes, so the text of its round up to there is made once. */
const textThrough = new WeakMap<Turn, string>();

function formatTurns(turns: readonly Turn[]): string {
  const [before, ended, current] = [turns.at(-3), turns.at(-2), formatTurn(itemAt(turns, -1))];
  if (!ended) return current;
  if (!textThrough.has(ended)) {
    textThrough.set(ended, formatTurns(turns.slice(0, -1)));
    if (before) textThrough.delete(before);
  }
  return [textThrough.get(ended), current].join(BETWEEN_TURNS);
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
  const play: { format: number } & { [Level in keyof typeof PLAY_FIELDS]: PlayOf<Level> | null } = {
    format: FORMAT,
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
  return JSON.stringify(play);
}

const turnInNotation = z.string().transform((text): SeenTurn => {
  const turn = parseTurn(text);
  if (formatTurn(turn) !== text) throw new Error('A turn is damaged');
  return turn;
});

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

function joinMatch(setup: Document, play: Document): Fields | null {
  if (!setup.match && !play.match) return null;
  const round = shortRound.parse({ ...setup.round, ...play.round });
  return { ...setup.match, ...play.match, game: { ...setup.game, ...play.game, round } };
}

/** Null for a damaged room, and for one from a newer release. */
export function parseDocument({ version, ...texts }: Stored): Room | null {
  try {
    const setup = migrate('setup', JSON.parse(texts.setup));
    const play = migrate('play', JSON.parse(texts.play));
    return roomSchema.parse({
      ...setup.room,
      ...play.room,
      version,
      match: joinMatch(setup, play),
    });
  } catch {
    // The error could quote hands and keys, so it is not passed on to a log.
    return null;
  }
}
