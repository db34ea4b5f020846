// A room as two texts: its play, written with each move, and its setup, written when that changes.
// Each text is flat where a room is nested, and the play has its turns in notation.
import { PLAY_FIELDS, type Room, roomSchema } from '@kings-corner/room';
import { formatTurn, parseTurn, type SeenTurn } from '@kings-corner/rules';
import { z } from 'zod';
import { type Document, FORMAT, migrate } from './migrations.ts';
import type { Stored } from './store.ts';

type Fields = Record<string, unknown>;

function only(fields: Fields, names: readonly string[]): Fields {
  const kept: Fields = {};
  for (const name of names) kept[name] = fields[name];
  return kept;
}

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

export function formatPlay(room: Room): string {
  const { match } = room;
  return JSON.stringify({
    format: FORMAT,
    room: only(room, PLAY_FIELDS.room),
    match: match && only(match, PLAY_FIELDS.match),
    game: match && only(match.game, PLAY_FIELDS.game),
    round: match && {
      ...only(match.game.round, PLAY_FIELDS.round),
      stock: match.game.round.stock.length,
      turns: match.game.round.turns.map(formatTurn),
    },
  });
}

const turnInNotation = z.string().transform((text): SeenTurn => {
  const turn = parseTurn(text);
  if (formatTurn(turn) !== text) throw new Error('A turn is damaged');
  return turn;
});

/** What a round stores in short: `stock` is how many cards of the deal's stock are left. */
const shortRound = z
  .looseObject({
    deal: z.looseObject({ stock: z.array(z.unknown()) }),
    stock: z.int().min(0),
    turns: z.array(turnInNotation),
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
