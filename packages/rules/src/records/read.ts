import { cardOf, JOKER, JOKERS_IN_PACK } from '../cards.ts';
import type { Deal } from '../deal.ts';
import { PLACES } from '../layout.ts';
import { itemAt } from '../lists.ts';
import { splitList } from '../notation.ts';
import { largestHand, type Rules, resolveRules, setupProblem } from '../options.ts';
import type { Seating } from '../seating.ts';
import { describeJsonError, parseJson } from './json.ts';
import { recordSchema } from './schema.ts';

/** Over twenty times the size of a fifty-round game, which is about 40 kB. */
export const MAX_RECORD_BYTES = 1024 * 1024;

/** A valid record, with its moves not yet read or judged. */
export interface Script {
  readonly rules: Rules;
  readonly seating: Seating;
  readonly players: readonly string[];
  readonly rounds: readonly { readonly deal: Deal; readonly moves: readonly string[] }[];
}

export interface InvalidRecord {
  readonly ok: false;
  readonly reason: string;
}

export function invalid(reason: string): InvalidRecord {
  return { ok: false, reason };
}

function fieldName(path: readonly PropertyKey[]): string {
  const steps = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  return steps.join('').slice(1) || 'the record';
}

function dealFault(rules: Rules, players: number, deal: Deal): string | null {
  if (deal.dealer < 0 || deal.dealer >= players) return `dealer must be from 0 to ${players - 1}`;
  if (deal.hands.length !== players) return `hands must hold ${players} hands, one for each player`;
  const fields = [
    ...deal.hands.map((cards, seat) => ({ field: `hands[${seat}]`, cards })),
    ...PLACES.map((place) => ({ field: `piles.${place}`, cards: deal.layout[place].map(cardOf) })),
    { field: 'stock', cards: deal.stock },
  ];
  const seenIn = new Map<string, string>();
  let jokersLeft = rules.jokers ? JOKERS_IN_PACK : 0;
  for (const { field, cards } of fields) {
    for (const card of cards) {
      const earlier = seenIn.get(card);
      if (card === JOKER) jokersLeft -= 1;
      else if (earlier === field) return `${field} has ${card} twice`;
      else if (earlier) return `${field} has ${card}, which is also in ${earlier}`;
      if (jokersLeft < 0) return `${field} has more jokers than the rules allow`;
      seenIn.set(card, field);
    }
  }
  return null;
}

function scriptFault({ rules, seating, rounds }: Script): string | null {
  const { players, teams } = seating;
  const problem = setupProblem(rules, seating);
  if (problem === 'uneven-teams') return `teams cannot be ${teams} with ${players} players`;
  if (problem === 'hand-too-large') {
    return `rules.handSize must be at most ${largestHand(rules, players)} with ${players} players`;
  }
  for (const [index, { deal }] of rounds.entries()) {
    const fault = dealFault(rules, players, deal);
    if (fault) return `rounds[${index}].${fault}`;
  }
  return null;
}

/** Reads a record's text. The caller refuses a file past `MAX_RECORD_BYTES` before loading it. */
export function readRecord(text: string): { ok: true; script: Script } | InvalidRecord {
  const source = text.replace(/^\uFEFF/, '');
  if (source.trim() === '') return invalid('the file is empty');
  const read = parseJson(source);
  if ('error' in read) {
    return invalid(`the file is not JSON: ${describeJsonError(source, read.error)}`);
  }
  const parsed = recordSchema.safeParse(read.json);
  if (!parsed.success) {
    const { path, message } = itemAt(parsed.error.issues, 0);
    return invalid(`${fieldName(path)} ${message}`);
  }
  const { rules, players, teams, rounds } = parsed.data;
  const script: Script = {
    rules: resolveRules(rules, players.length),
    seating: { players: players.length, teams },
    players,
    rounds: rounds.map(({ dealer, hands, piles, stock, moves }) => ({
      deal: { dealer, hands, layout: piles, stock },
      moves: splitList(moves),
    })),
  };
  const fault = scriptFault(script);
  return fault ? invalid(fault) : { ok: true, script };
}
