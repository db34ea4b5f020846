// What each game adds to the standings of its season.
import type { Credit, GameResult } from '@kings-corner/protocol';
import { lowestWins, seatOnTurn, sum } from '@kings-corner/rules';
import { computerLine, partnershipLine } from './parts.ts';
import { type StoredRound, storedRounds } from './rounds.ts';
import type { Db, Tables } from './schema.ts';

export function playerLine(credit: Credit): string {
  return computerLine(credit) ?? credit.id;
}

/** Totals under different scorings cannot be added up, but places can. */
export function pointsOf(result: GameResult, { team, won }: Credit): number {
  const own = team === null ? undefined : result.teams[team];
  if (!own) return 0;
  const beaten = result.teams.filter(({ total }) =>
    lowestWins(result) ? total > own.total : total < own.total,
  );
  return beaten.length + Number(won);
}

/** A record ends every turn but the one in which someone went out. Null for a blocked round. */
function seatThatWentOut({ record: { players, teams, rounds } }: StoredRound): number | null {
  const [round] = rounds;
  const actions = round?.moves?.split(' ') ?? [];
  if (!round || actions.at(-1) === 'end') return null;
  const turn = actions.filter((action) => action === 'end').length;
  return seatOnTurn({ players: players.length, teams }, round.dealer, turn);
}

/** Partners win a round together, and a seat's rounds go to whoever its game counts for. */
function winnersOf(round: StoredRound, { teams, players = [] }: GameResult): Credit[] {
  const seat = seatThatWentOut(round);
  if (seat === null) return [];
  const finisher = players.find(({ id }) => id === round.players[seat]);
  if (finisher?.team === null) return [finisher];
  const hasSameSeats = round.players.length === sum(teams.map(({ names }) => names.length));
  const team = finisher?.team ?? (hasSameSeats ? seat % teams.length : undefined);
  return players.filter((one) => one.team === team);
}

/** The game's rounds must be stored already. */
export async function addScores(
  db: Db,
  { code, season, result }: { code: string; season: number; result: GameResult },
): Promise<void> {
  const { number: game, players = [] } = result;
  if (players.length === 0) return;
  const rounds = await storedRounds(db, { code, game });
  const winners = rounds.flatMap((round) => (round ? winnersOf(round, result) : []));
  const rows = players.flatMap((credit): Tables['scores'][] => {
    const score = {
      code,
      season,
      game,
      games: 1,
      wins: Number(credit.won),
      rounds_won: winners.filter((one) => one === credit).length,
      points: pointsOf(result, credit),
    };
    const own = { ...score, kind: 'player', line: playerLine(credit) } as const;
    const line = partnershipLine(result, credit);
    return line ? [own, { ...score, kind: 'partnership', line }] : [own];
  });
  // Each partner brings the partnership's row.
  await db
    .insertInto('scores')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Old standings count games whose results do not tell whose they were. These go in as game 0. */
export async function carryStandings(
  db: Db,
  code: string,
  { id: line, played, won }: { id: string; played: number; won: number },
): Promise<void> {
  const where = { code, kind: 'player', season: 1, line } as const;
  const scored = await db
    .selectFrom('scores')
    .select(({ fn }) => [
      fn.sum<number | null>('games').as('games'),
      fn.sum<number | null>('wins').as('wins'),
    ])
    .where((row) => row.and(where))
    .executeTakeFirst();
  const [games, wins] = [played - (scored?.games ?? 0), won - (scored?.wins ?? 0)];
  if (games === 0 && wins === 0) return;
  const row = { ...where, game: 0, games, wins, rounds_won: 0, points: wins };
  await db.insertInto('scores').values(row).execute();
}

/** Takes the games that claimants played, from the claim on, out of a member's standings. */
export async function dropClaimedScores(
  db: Db,
  code: string,
  { member, keys, since }: { member: string; keys: readonly string[]; since: number },
): Promise<void> {
  if (keys.length === 0) return;
  const claimed = db
    .selectFrom('parts')
    .innerJoin('games', 'id', 'game')
    .select('number')
    .where((row) => row.and({ code, member }))
    .where('key', 'in', keys)
    .where('id', '>=', new Date(since).toISOString());
  await db
    .deleteFrom('scores')
    .where((row) => row.and({ code, kind: 'player', line: member }))
    .where('game', 'in', claimed)
    .execute();
}

/** Looks up how many rounds a player won in one of a run of games. */
export async function roundsWonIn(
  db: Db,
  { code, season, games }: { code: string; season: number; games: readonly GameResult[] },
): Promise<(game: GameResult, credit: Credit) => number | undefined> {
  const lines = new Set(games.flatMap(({ players = [] }) => players.map(playerLine)));
  const numbers = games.map(({ number }) => number);
  if (lines.size === 0) return () => undefined;
  const rows = await db
    .selectFrom('scores')
    .select(['game', 'line', 'rounds_won'])
    .where((row) => row.and({ code, kind: 'player', season }))
    .where('line', 'in', [...lines])
    .where((row) => row.between('game', Math.min(...numbers), Math.max(...numbers)))
    .execute();
  const won = new Map(rows.map(({ game, line, rounds_won }) => [`${game} ${line}`, rounds_won]));
  return ({ number }, credit) => won.get(`${number} ${playerLine(credit)}`);
}
