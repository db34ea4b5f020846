// A person's record and a table's standings, summed by the database.
import type { Credit, Participant } from '@kings-corner/protocol';
import type { PersonRecord, Standings } from '@kings-corner/protocol/person';
import { sql } from 'kysely';
import { gamesOf, readResult } from './games.ts';
import { computerLine, partnershipLine, partnersIn } from './parts.ts';
import type { Db } from './schema.ts';

const GAMES_IN_FORM = 20;
/** The most rivals, partners, partnerships or computers that are listed. */
const LONGEST_LIST = 100;

function average(cards: number, rounds: number): number | null {
  return rounds > 0 ? cards / rounds : null;
}

function participant({ id, name, face, bot }: Credit): Participant {
  return { id, name, face, bot };
}

/** Each loss starts a run, of the wins that follow it. */
async function streaksOf(
  db: Db,
  person: string,
): Promise<Pick<PersonRecord, 'games' | 'wins' | 'streak' | 'bestStreak' | 'cardsLeft'>> {
  const { rows } = await sql<
    Record<'games' | 'wins' | 'latest' | 'best' | 'rounds' | 'cards', number>
  >`
    with own as (
      select won, rounds, cards_left, sum(1 - won) over (order by game desc rows unbounded preceding) as run
      from parts where person = ${person} and in_record = 1
    ), runs as (
      select run, count(*) as games, sum(won) as wins, sum(rounds) as rounds, sum(cards_left) as cards
      from own group by run
    )
    select cast(sum(games) as bigint) as games, cast(sum(wins) as bigint) as wins, max(wins) as best,
      max(case when run = 0 then wins else 0 end) as latest,
      cast(sum(rounds) as bigint) as rounds, cast(sum(cards) as bigint) as cards
    from runs having count(*) > 0`.execute(db);
  const { games = 0, wins = 0, latest = 0, best = 0, rounds = 0, cards = 0 } = rows[0] ?? {};
  return { games, wins, streak: latest, bestStreak: best, cardsLeft: average(cards, rounds) };
}

interface CompanyRow {
  readonly is_partner: number;
  readonly games: number;
  readonly wins: number;
  readonly their_wins: number;
  /** The id of the latest game, a bar, and their id in it. */
  readonly latest: string;
}

/** Three computers of one level are one rival, met once in that game. */
async function companyOf(
  db: Db,
  person: string,
): Promise<Pick<PersonRecord, 'rivals' | 'partners'>> {
  const { rows } = await sql<CompanyRow>`
    select case when other.team = own.team then 1 else 0 end as is_partner,
      count(distinct own.game) as games,
      count(distinct case when own.won = 1 then own.game end) as wins,
      count(distinct case when other.won = 1 then own.game end) as their_wins,
      max(own.game || '|' || other.member) as latest
    from parts own join parts other on other.game = own.game
    where own.person = ${person} and own.in_record = 1
      and other.person is distinct from own.person
      and (own.partnership is not null or coalesce(other.team <> own.team, true))
    group by is_partner, coalesce(other.person, other.rival)
    order by games desc, count(other.computer), latest limit ${2 * LONGEST_LIST}`.execute(db);
  const company: Record<'rivals' | 'partners', PersonRecord['rivals'][number][]> = {
    rivals: [],
    partners: [],
  };
  for (const { is_partner, games, wins, their_wins: theirWins, latest } of rows) {
    const [game = '', member] = latest.split('|');
    const other = (await readResult(db, game))?.players?.find(({ id }) => id === member);
    if (!other) continue;
    const { name, face, bot } = other;
    company[is_partner ? 'partners' : 'rivals'].push({ name, face, bot, games, wins, theirWins });
  }
  return company;
}

export async function recordOf(db: Db, person: string): Promise<PersonRecord> {
  const { games } = await gamesOf(db, person, { most: GAMES_IN_FORM });
  const form = games.reverse().flatMap(({ result: { endedAt, players }, you }) => {
    const own = players?.find(({ id }) => id === you);
    return own ? { endedAt, won: own.won, cardsLeft: average(own.cardsLeft, own.rounds) } : [];
  });
  return { ...(await streaksOf(db, person)), ...(await companyOf(db, person)), form };
}

/** Most wins first, each with those who stood on that line in its latest game. */
async function linesOf(
  db: Db,
  code: string,
  column: 'partnership' | 'computer',
): Promise<{ players: Participant[]; games: number; wins: number }[]> {
  const rows = await db
    .selectFrom('games')
    .innerJoin('parts', 'game', 'id')
    .select(({ fn, ref }) => [
      ref(column).as('line'),
      fn.count<number>('game').distinct().as('games'),
      sql<number>`count(distinct case when won = 1 then game end)`.as('wins'),
      fn.max('game').as('latest'),
    ])
    .where('code', '=', code)
    .where(column, 'is not', null)
    .groupBy(column)
    .orderBy('wins', 'desc')
    .orderBy('games')
    .orderBy('line')
    .limit(LONGEST_LIST)
    .execute();
  const lines = [];
  for (const { line, games, wins, latest } of rows) {
    const result = await readResult(db, latest);
    const one = result?.players?.find(
      (credit) =>
        line === (column === 'computer' ? computerLine(credit) : partnershipLine(result, credit)),
    );
    if (!result || !one) continue;
    const players = column === 'computer' ? [one] : partnersIn(result, one);
    lines.push({ players: players.map(participant), games, wins });
  }
  return lines;
}

export async function standingsOf(db: Db, code: string): Promise<Standings> {
  const computers = await linesOf(db, code, 'computer');
  return {
    partnerships: await linesOf(db, code, 'partnership'),
    computers: computers.flatMap(({ players, ...tally }) =>
      players.map((computer) => ({ ...computer, ...tally })),
    ),
  };
}
