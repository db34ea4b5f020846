import { cardOf, JOKER, JOKERS_IN_PACK } from '../cards.ts';
import type { Deal } from '../deal.ts';
import { type FieldFault, type InvalidRecord, invalid } from '../faults.ts';
import { PLACES } from '../layout.ts';
import { splitList } from '../notation.ts';
import { largestHand, type Rules, resolveRules, setupProblem } from '../options.ts';
import type { Seating } from '../seating.ts';
import { parseJson } from './file.ts';
import { parseRecord } from './schema.ts';

/** A valid record, with its moves not yet read or judged. */
export interface Script {
  readonly rules: Rules;
  readonly seating: Seating;
  readonly players: readonly string[];
  readonly rounds: readonly { readonly deal: Deal; readonly moves: readonly string[] }[];
}

/** The fault's field is named from within the round. */
function dealFault(rules: Rules, players: number, deal: Deal): FieldFault | null {
  if (deal.dealer < 0 || deal.dealer >= players) {
    return { code: 'no-such-seat', field: 'dealer', least: 0, greatest: players - 1 };
  }
  if (deal.hands.length !== players) return { code: 'wrong-hand-count', field: 'hands', players };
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
      else if (earlier === field) return { code: 'listed-twice', field, item: card };
      else if (earlier) return { code: 'card-elsewhere', field, card, other: earlier };
      if (jokersLeft < 0) return { code: 'too-many-jokers', field };
      seenIn.set(card, field);
    }
  }
  return null;
}

function scriptFault({ rules, seating, rounds }: Script): FieldFault | null {
  const { players, teams } = seating;
  const problem = setupProblem(rules, seating);
  if (problem === 'uneven-teams') return { code: problem, field: 'teams', teams, players };
  if (problem === 'hand-too-large') {
    return {
      code: problem,
      field: 'rules.handSize',
      greatest: largestHand(rules, players),
      players,
    };
  }
  for (const [index, { deal }] of rounds.entries()) {
    const fault = dealFault(rules, players, deal);
    if (fault) return { ...fault, field: `rounds[${index}].${fault.field}` };
  }
  return null;
}

export function readRecord(text: string): { ok: true; script: Script } | InvalidRecord {
  const read = parseJson(text);
  const parsed = read.ok ? parseRecord(read.json) : read;
  if (!parsed.ok) return parsed;
  const { rules, players, teams, rounds } = parsed.record;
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
