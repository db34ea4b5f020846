import { formatAction, formatCards, formatLayout } from '../notation.ts';
import type { gameRecordSchema, Infer } from '../schemas/index.ts';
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
    dealer: deal.dealer,
    hands: deal.hands.map(formatCards),
    piles: formatLayout(deal.layout),
    stock: formatCards(deal.stock),
    moves: made.join(' '),
  };
}

export function recordGame(
  { rules, seating }: Pick<Game, 'rules' | 'seating'>,
  players: readonly string[],
  rounds: readonly RoundRecord[],
): GameRecord {
  return { format: RECORD_FORMAT, rules, players, teams: seating.teams, rounds };
}
