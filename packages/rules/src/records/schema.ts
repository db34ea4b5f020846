import * as z from 'zod/mini';
import { KING, rankOf } from '../cards.ts';
import { isCorner, isRun, mapPlaces, type Pile, type Place } from '../layout.ts';
import { parseCard, parseFace, parsePlace, splitList } from '../notation.ts';
import { MAX_ROUNDS } from '../options.ts';
import { houseRulesSchema } from '../schemas/options.ts';
import { MAX_PLAYERS, MIN_PLAYERS, TEAM_COUNTS } from '../seating.ts';
import { quote } from './quote.ts';
import { RECORD_FORMAT } from './write.ts';

function listOf<Item>(parse: (text: string) => Item | null, wanted: string): z.ZodMiniType<Item[]> {
  return z.pipe(
    z.string('must be text, such as "JH 8C"'),
    z.transform((text: string, context) => {
      const words = splitList(text);
      const unread = words.find((word) => parse(word) === null);
      if (unread === undefined) return words.map(parse).filter((item) => item !== null);
      const message = `has ${quote(unread)}, which is not ${wanted}`;
      context.issues.push({ code: 'custom', input: text, message });
      return z.NEVER;
    }),
  );
}

const cards = listOf(parseCard, 'a card');

function pileAt(place: Place): z.ZodMiniType<Pile> {
  const mayLieHere = ([base]: Pile): boolean => !isCorner(place) || !base || rankOf(base) === KING;
  const pile = listOf(parseFace, 'a card or a declared joker such as *9r').check(
    z.refine(isRun, 'must run down by one in alternating colors'),
    z.refine(mayLieHere, 'must start with a king'),
  );
  return z._default(pile, []);
}

/** Places may be typed in any case. Other keys are unknown fields, which readers ignore. */
function pilesByPlace(typed: Record<string, unknown>, context: z.core.ParsePayload): object {
  const byPlace: Partial<Record<Place, unknown>> = {};
  for (const [key, pile] of Object.entries(typed)) {
    const place = parsePlace(key);
    if (place === null) continue;
    if (place in byPlace) {
      context.issues.push({ code: 'custom', input: typed, message: `has ${place} twice` });
    }
    byPlace[place] = pile;
  }
  return byPlace;
}

const piles = z.pipe(
  z.pipe(
    z.record(z.string(), z.unknown(), 'must be an object, such as {"N": "9H"}'),
    z.transform(pilesByPlace),
  ),
  z.object(mapPlaces(pileAt)),
);

const hand = cards.check(z.refine((held) => held.length > 0, 'must hold a card'));
const handsWanted = 'must be a list with one hand for each player';

const round = z.object(
  {
    dealer: z.int('must be a seat number'),
    hands: z.array(hand, handsWanted).check(z.maxLength(MAX_PLAYERS, handsWanted)),
    piles: z.prefault(piles, {}),
    stock: z._default(cards, []),
    moves: z._default(z.string('must be text, such as "8C>N end"'), ''),
  },
  'must be an object',
);

const playersWanted = `must be a list of ${MIN_PLAYERS} to ${MAX_PLAYERS} names`;
const roundsWanted = `must be a list of 1 to ${MAX_ROUNDS} rounds`;

export const recordSchema = z.object(
  {
    format: z.literal(RECORD_FORMAT, `must be ${RECORD_FORMAT}`),
    rules: z.prefault(houseRulesSchema, {}),
    players: z
      .array(z.string('must be a name'), playersWanted)
      .check(z.minLength(MIN_PLAYERS, playersWanted), z.maxLength(MAX_PLAYERS, playersWanted)),
    teams: z._default(z.literal(TEAM_COUNTS, 'must be 0, 2 or 3'), 0),
    rounds: z
      .array(round, roundsWanted)
      .check(z.minLength(1, roundsWanted), z.maxLength(MAX_ROUNDS, roundsWanted)),
  },
  'must be a JSON object',
);
