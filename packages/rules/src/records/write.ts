import { isInForce } from '../in-force.ts';
import { itemAt } from '../lists.ts';
import { formatAction, formatCards, formatLayout } from '../notation.ts';
import { CLASSIC, isSameValue, OPTIONS, packCount, type Rules } from '../options.ts';
import type { gameRecordSchema, Infer } from '../schemas/index.ts';
import type { Teams } from '../seating.ts';
import type { Game, Round } from '../state.ts';

export const RECORD_FORMAT = 1;

/** A record as it is written to a file. */
export type GameRecord = Infer<typeof gameRecordSchema>;
export type RoundRecord = GameRecord['rounds'][number];

export function recordRound({ deal, turns, ending }: Round): RoundRecord {
  const actions = turns.flatMap(({ moves }) => [...moves.map(formatAction), 'end']);
  // Only in a blocked round was the last turn ended.
  const made = ending?.ended === 'blocked' ? actions : actions.slice(0, -1);
  return {
    ...(deal.totals && { totals: deal.totals }),
    dealer: deal.dealer,
    hands: deal.hands.map(formatCards),
    piles: formatLayout(deal.layout),
    stock: formatCards(deal.stock),
    moves: made.join(' '),
  };
}

/** The options that version 1.0.0 had. Its reader refuses a record with any other. */
// biome-ignore format: a list of words
const FIRST_OPTIONS: readonly (keyof Rules)[] = [
  'handSize', 'firstDealer', 'dealtKings', 'draw', 'drawCount', 'slipUnder', 'jokers', 'mustPlay',
  'cardValues', 'kingLeftPenalty', 'withheldKingPenalty', 'cornerReward', 'scoring', 'target',
  'rounds', 'startingChips', 'ante', 'passFee', 'losersPay',
];

/** A later option is written only where it changes these rounds. */
function writtenRules(rules: Rules, teams: Teams, rounds: readonly RoundRecord[]): Partial<Rules> {
  const changesPacks = ({ hands }: RoundRecord): boolean =>
    packCount(rules, hands.length) !== packCount(CLASSIC, hands.length);
  const changesGame = (option: keyof Rules): boolean => {
    if (option === 'twoPacksFrom') return rounds.some(changesPacks);
    if (option === 'openPartners' && teams === 0) return false;
    return isInForce(rules, option) && !isSameValue(rules[option], CLASSIC[option]);
  };
  const written = OPTIONS.filter((option) => FIRST_OPTIONS.includes(option) || changesGame(option));
  return Object.fromEntries(written.map((option) => [option, rules[option]]));
}

/** `players` are those of the first of `rounds`. */
export function recordGame(
  { rules, seating: { teams } }: Pick<Game, 'rules' | 'seating'>,
  players: readonly string[],
  rounds: readonly RoundRecord[],
): GameRecord {
  return {
    format: RECORD_FORMAT,
    rules: writtenRules(rules, teams, rounds),
    players,
    teams,
    rounds,
  };
}

/** One record from those of a game's rounds, in order. A round names its players where they are new. */
export function joinRecords(records: readonly GameRecord[]): GameRecord {
  const rounds = records.flatMap(({ players, rounds: own }, index) => {
    const isNew = index > 0 && !isSameValue(players, itemAt(records, index - 1).players);
    return own.map((round) => (isNew ? { players, ...round } : round));
  });
  const { teams, endedAt } = itemAt(records, -1);
  // The last round may have been called on the way, and only some line-ups may need two packs.
  const rules: Rules = Object.assign({}, CLASSIC, ...records.map((record) => record.rules));
  const { players } = itemAt(records, 0);
  const record = recordGame(
    { rules, seating: { players: players.length, teams } },
    players,
    rounds,
  );
  return { ...record, ...(endedAt && { endedAt }) };
}

/** Round `number` of a game as a record of its own, which scores from nothing. Null if there is none. */
export function roundAlone(game: GameRecord, number: number): GameRecord | null {
  const found = game.rounds[number - 1];
  if (!found) return null;
  const { players: _players, totals: _totals, ...round } = found;
  const players =
    game.rounds.slice(0, number).findLast((one) => one.players)?.players ?? game.players;
  const seating = { players: players.length, teams: game.teams };
  const record = recordGame({ rules: { ...CLASSIC, ...game.rules }, seating }, players, [round]);
  return { ...record, ...(number > 1 && { firstRound: number }) };
}
