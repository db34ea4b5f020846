import { itemAt } from '../lists.ts';
import { formatAction, formatCards, formatLayout } from '../notation.ts';
import { isSameValue, type Rules, resolvePlayedRules } from '../options.ts';
import type { gameRecordSchema, Infer } from '../schemas/index.ts';
import type { Game, Round } from '../state.ts';
import { RECORD_FORMAT } from './format.ts';

/** A record as it is written to a file. */
export type GameRecord = Infer<typeof gameRecordSchema>;
export type RoundRecord = GameRecord['rounds'][number];

type LineUp = Pick<GameRecord, 'players' | 'computers'>;

function lineUpOf({ players, computers = [] }: LineUp): LineUp {
  return { players, ...(computers.length > 0 && { computers }) };
}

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

/** `players`, and the seats of the `computers` among them, are those of the first of `rounds`. */
export function recordGame(
  { rules, seating: { teams } }: Pick<Game, 'rules' | 'seating'>,
  players: readonly string[],
  rounds: readonly RoundRecord[],
  computers?: readonly number[],
): GameRecord {
  return {
    format: RECORD_FORMAT,
    rules,
    ...lineUpOf({ players, computers }),
    teams,
    rounds,
  };
}

/** One record from those of a game's rounds, in order. A round names its players where they are new. */
export function joinRecords(records: readonly GameRecord[]): GameRecord {
  const rounds = records.flatMap((record, index) => {
    const lineUp = lineUpOf(record);
    const isNew = index > 0 && !isSameValue(lineUp, lineUpOf(itemAt(records, index - 1)));
    return record.rounds.map((round) => (isNew ? { ...lineUp, ...round } : round));
  });
  const { teams, endedAt } = itemAt(records, -1);
  // The last round may have been called on the way, and a stored round may list only some options.
  const listed: Partial<Rules> = Object.assign({}, ...records.map((record) => record.rules));
  const { players, computers } = itemAt(records, 0);
  const rules = resolvePlayedRules(listed, players.length);
  const seating = { players: players.length, teams };
  return {
    ...recordGame({ rules, seating }, players, rounds, computers),
    ...(endedAt && { endedAt }),
  };
}

/** Round `number` of a game as a record of its own, which scores from nothing. Null if there is none. */
export function roundAlone(game: GameRecord, number: number): GameRecord | null {
  const found = game.rounds[number - 1];
  if (!found) return null;
  const { players: _players, computers: _computers, totals: _totals, ...round } = found;
  const { players = game.players, computers } =
    game.rounds.slice(0, number).findLast((one) => one.players) ?? game;
  const seating = { players: players.length, teams: game.teams };
  const rules = resolvePlayedRules(game.rules, players.length);
  const record = recordGame({ rules, seating }, players, [round], computers);
  return { ...record, ...(number > 1 && { firstRound: number }) };
}
