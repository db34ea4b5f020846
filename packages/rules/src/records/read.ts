import { type Card, cardOf, JOKER, JOKERS_IN_PACK } from '../cards.ts';
import type { Deal } from '../deal.ts';
import { type FieldFault, type InvalidRecord, invalid } from '../faults.ts';
import { PLACES } from '../layout.ts';
import { itemAt } from '../lists.ts';
import { splitList } from '../notation.ts';
import { isSameValue, largestHand, packCount, type Rules, resolvePlayedRules } from '../options.ts';
import { type Seating, teamCount, teamsFit } from '../seating.ts';
import { parseJson } from './file.ts';
import { type ParsedRecord, parseRecord } from './schema.ts';
import { strayField } from './stray-fields.ts';

export interface ScriptedRound {
  readonly players: readonly string[];
  readonly computers: readonly number[];
  readonly deal: Deal;
  readonly moves: readonly string[];
}

/** A valid record, with its moves not yet read or judged. */
export interface Script {
  readonly rules: Rules;
  /** That of the first round. */
  readonly seating: Seating;
  readonly firstRound: number;
  readonly endedAt: string | null;
  readonly countsFor: readonly string[] | null;
  readonly rounds: readonly ScriptedRound[];
}

/** `earlier` holds the fields in which the card has already come up. */
function surplusFault(
  rules: Rules,
  packs: number,
  { card, field, earlier }: { card: Card; field: string; earlier: readonly string[] },
): FieldFault | null {
  if (card === JOKER) {
    const allowed = rules.jokers ? JOKERS_IN_PACK * packs : 0;
    return earlier.length < allowed ? null : { code: 'too-many-jokers', field };
  }
  const [other] = earlier;
  if (other === undefined || earlier.length < packs) return null;
  if (packs > 1) return { code: 'third-copy', field, card };
  return other === field
    ? { code: 'listed-twice', field, item: card }
    : { code: 'card-elsewhere', field, card, other };
}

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
  const seenIn = new Map<Card, string[]>();
  for (const { field, cards } of fields) {
    for (const card of cards) {
      const earlier = seenIn.get(card) ?? [];
      const fault = surplusFault(rules, packCount(rules, players), { card, field, earlier });
      if (fault) return fault;
      seenIn.set(card, [...earlier, field]);
    }
  }
  return null;
}

function lineUpFault(before: Seating, seating: Seating, { totals }: Deal): FieldFault | null {
  if (seating.players !== before.players) {
    if (seating.teams > 0) return { code: 'partners-keep-seats', field: 'players' };
    if (!totals) return { code: 'totals-needed', field: 'totals' };
  }
  const count = teamCount(seating);
  return totals && totals.length !== count
    ? { code: 'wrong-total-count', field: 'totals', count }
    : null;
}

function scriptFault({ rules, seating: first, rounds }: Script): FieldFault | null {
  if (!teamsFit(first)) return { code: 'uneven-teams', field: 'teams', ...first };
  let before = first;
  for (const [index, round] of rounds.entries()) {
    const players = round.players.length;
    const seating = { ...first, players };
    const greatest = largestHand(rules, players);
    if (rules.handSize > greatest) {
      return { code: 'hand-too-large', field: 'rules.handSize', greatest, players };
    }
    const fault = lineUpFault(before, seating, round.deal) ?? dealFault(rules, players, round.deal);
    if (fault) return { ...fault, field: `rounds[${index}].${fault.field}` };
    before = seating;
  }
  return null;
}

function firstRoundFault({ players, endedAt, rounds }: ParsedRecord): FieldFault | null {
  const first = itemAt(rounds, 0);
  if (!isSameValue(first.players ?? players, players)) {
    return { code: 'later-rounds-only', field: 'rounds[0].players' };
  }
  // A dated record is the product's own, and one that starts in mid-game may have kept its totals.
  return first.totals && !endedAt ? { code: 'later-rounds-only', field: 'rounds[0].totals' } : null;
}

/** Only a later round has `players` and `totals` of its own. */
function scriptedRounds(record: ParsedRecord): ScriptedRound[] {
  let { players, computers } = record;
  return record.rounds.map(({ dealer, hands, piles, stock, moves, ...lineUp }, index) => {
    const own = index > 0 ? lineUp : null;
    if (own?.players) [players, computers] = [own.players, own.computers];
    return {
      players,
      computers,
      deal: { dealer, hands, layout: piles, stock, ...(own?.totals && { totals: own.totals }) },
      moves: splitList(moves),
    };
  });
}

export function readRecord(text: string): { ok: true; script: Script } | InvalidRecord {
  const read = parseJson(text);
  if (!read.ok) return read;
  const stray = strayField(read.tree);
  const parsed = parseRecord(read.json);
  // The fields of another format, or of a file that is no record, are not typos.
  const isForeign = !parsed.ok && parsed.fault.field === 'format' && stray?.field !== 'format';
  if (stray && !isForeign) return invalid(stray);
  if (!parsed.ok) return parsed;
  const { rules, players, teams, firstRound, endedAt, countsFor } = parsed.record;
  const script: Script = {
    rules: resolvePlayedRules(rules, players.length),
    seating: { players: players.length, teams },
    firstRound,
    endedAt,
    countsFor,
    rounds: scriptedRounds(parsed.record),
  };
  const fault = firstRoundFault(parsed.record) ?? scriptFault(script);
  return fault ? invalid(fault) : { ok: true, script };
}
