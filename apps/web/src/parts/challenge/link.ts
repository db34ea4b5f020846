// What follows the `#` of a challenge's link: JSON in base64url, and then a checksum.

import { BOT_LEVELS, charactersOf, LIMITS, tidyText } from '@kings-corner/protocol';
import {
  type Card,
  cardOf,
  formatCards,
  isSameValue,
  itemAt,
  mapPlaces,
  OPTIONS,
  PLACES,
  pack,
  type Rules,
} from '@kings-corner/rules';
import { RECORD_FORMAT, replayRecord } from '@kings-corner/rules/records';
import * as z from 'zod/mini';
import { base64url } from '../../base/browser/base64url.ts';
import type { Challenge } from './challenge.ts';

const VERSION = 1;
const CHECKSUM_LENGTH = 7;

/**
 * The rules of a link, but for those that it names. Links outlast releases, so this must never
 * change, whatever becomes of the presets. An option that is not here is named by every link.
 */
// biome-ignore format: a table
const UNSPOKEN_RULES: Partial<Rules> = {
  handSize: 7, firstDealer: 'random', dealtKings: 'stay', twoPacksFrom: 7, jokers: false,
  draw: 'end', drawCount: 1, drawnKings: 'keep', slipUnder: false, openPartners: false,
  mustPlay: 'none', mustFillGaps: false, kingLeftPenalty: 0, withheldKingPenalty: 0,
  scoring: 'points', target: 25, rounds: 1, cornerReward: 0,
  startingChips: 50, ante: 1, passFee: 1, losersPay: true,
  cardValues: 'kingsTen', customValues: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 10],
};

/** A letter for each card, in the order of the pack. */
const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ*';
const PACK = pack(true);

const name = z.pipe(
  z.pipe(z.string(), z.transform(tidyText)),
  z.string().check(z.refine((text) => charactersOf(text).length <= LIMITS.nameLength)),
);

const payload = z.tuple([
  z.literal(VERSION),
  z.record(z.string(), z.unknown()),
  z.array(z.nullable(z.enum(BOT_LEVELS))),
  // The teams, the dealer and the computers' seed.
  z.tuple([z.int(), z.int(), z.uint32()]),
  // The stock, each place and then each hand.
  z.string().check(z.regex(/^[a-zA-Z*,]+$/)),
  name,
  // Whether the sender won, their cards left and their lead.
  z.tuple([z.boolean(), z.uint32(), z.int32()]),
]);

/** FNV-1a. It catches a link that was cut or mistyped; a friend's word is taken for the score. */
function checksumOf(text: string): string {
  const hash = [...text].reduce(
    (sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 0x01000193),
    0x811c9dc5,
  );
  return (hash >>> 0).toString(36).padStart(CHECKSUM_LENGTH, '0');
}

function seal(json: unknown): string {
  const text = base64url(new TextEncoder().encode(JSON.stringify(json)));
  return text + checksumOf(text);
}

function unseal(sealed: string): unknown {
  const text = sealed.slice(0, -CHECKSUM_LENGTH);
  if (text + checksumOf(text) !== sealed) return null;
  try {
    const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return null;
  }
}

function lettersOf(cards: readonly Card[]): string {
  return cards.map((card) => LETTERS[PACK.indexOf(card)]).join('');
}

function cardsOf(letters: string): string {
  return formatCards([...letters].map((letter) => itemAt(PACK, LETTERS.indexOf(letter))));
}

export function formatChallenge({ game, levels, botSeed, name, score }: Challenge): string {
  const { rules, seating, round } = game;
  const { dealer, stock, layout, hands } = round.deal;
  const named = OPTIONS.filter((option) => !isSameValue(rules[option], UNSPOKEN_RULES[option]));
  const piles = PLACES.map((place) => layout[place].map(cardOf));
  return seal([
    VERSION,
    Object.fromEntries(named.map((option) => [option, rules[option]])),
    [...levels],
    [seating.teams, dealer, botSeed],
    [stock, ...piles, ...hands].map(lettersOf).join(),
    name,
    [score.won, score.cardsLeft, score.lead],
  ] satisfies z.input<typeof payload>);
}

/** Null for a link that was cut or altered. The deal and the rules are checked as a record's are. */
export function parseChallenge(text: string): Challenge | null {
  const parsed = payload.safeParse(unseal(text));
  if (!parsed.success) return null;
  const [, rules, levels, [teams, dealer, botSeed], cards, name, [won, cardsLeft, lead]] =
    parsed.data;
  const [stock, ...lists] = cards.split(',').map(cardsOf);
  const piles = mapPlaces((place) => lists[PLACES.indexOf(place)]);
  const replay = replayRecord(
    JSON.stringify({
      format: RECORD_FORMAT,
      rules: { ...UNSPOKEN_RULES, ...rules, rounds: 1 },
      players: levels.map(String),
      teams,
      rounds: [{ dealer, stock, piles, hands: lists.slice(PLACES.length) }],
    }),
  );
  if (!replay.ok || levels.filter((level) => level === null).length !== 1) return null;
  const { dealt } = itemAt(replay.rounds, 0);
  return { game: dealt, levels, botSeed, name, score: { won, cardsLeft, lead } };
}
