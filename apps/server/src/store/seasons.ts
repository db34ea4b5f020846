// A table's seasons: their standings, champions and race, summed by the database.
import { FORGOTTEN_NAME, type Participant } from '@kings-corner/protocol';
import type { Season, SeasonLine, Seasons } from '@kings-corner/protocol/person';
import type { Room } from '@kings-corner/room';
import { range } from '@kings-corner/rules';
import { sql } from 'kysely';
import { readFormer } from './former-members.ts';
import { type GameRange, resultOfGame } from './games.ts';
import { partnershipLine, partnersIn } from './parts.ts';
import type { Db, Tables } from './schema.ts';
import { playerLine } from './scores.ts';

const LONGEST_LIST = 500;
const RUNNERS = 6;
/** A longer race is measured after every few games. */
const RACE_MARKS = 60;

type Kind = Tables['scores']['kind'];

/** Null if the table has no such season. */
export function gamesOfSeason({ seasons }: Room, season: number): GameRange | null {
  const from = seasons[season - 1];
  return from === undefined ? null : { from, before: seasons[season] };
}

interface Total extends Omit<SeasonLine, 'players'> {
  readonly season: number;
  readonly line: string;
  /** The number of its latest game. */
  readonly latest: number;
}

interface TotalsQuery {
  readonly kind: Kind;
  readonly seasons: readonly [first: number, last: number];
  readonly places: number;
}

/** Most points first, and then most wins. Equals share a place. */
async function totalsOf(db: Db, code: string, query: TotalsQuery): Promise<Total[]> {
  const { kind, seasons, places } = query;
  const { rows } = await sql<Total>`
    select * from (
      select season, line, max(game) as latest, sum(games) as games, sum(wins) as wins,
        sum(rounds_won) as "roundsWon", sum(points) as points,
        rank() over (partition by season order by sum(points) desc, sum(wins) desc) as place
      from scores
      where code = ${code} and kind = ${kind} and season between ${seasons[0]} and ${seasons[1]}
      group by season, line having sum(games) > 0
    ) totals where place <= ${places} order by season, place, games, line`.execute(db);
  return rows;
}

/** As they are called today. */
async function memberOf(db: Db, room: Room, id: string): Promise<Participant | null> {
  const member =
    room.members.find((one) => one.id === id) ??
    (await readFormer(db, { code: room.code, member: id }));
  return member && { id, name: member.name, face: member.face, bot: null };
}

/** Computers, and members who are known no more, are named as in the line's latest game. */
async function playersOn(db: Db, room: Room, { line, latest }: Total): Promise<Participant[]> {
  const member = await memberOf(db, room, line);
  if (member) return [member];
  const result = await resultOfGame(db, { code: room.code, game: latest });
  const credit = result?.players?.find((one) =>
    [playerLine(one), partnershipLine(result, one)].includes(line),
  );
  if (!result || !credit) return [{ id: line, name: FORGOTTEN_NAME, face: null, bot: null }];
  const credits = playerLine(credit) === line ? [credit] : partnersIn(result, credit);
  const players = [];
  for (const { id, name, face, bot } of credits) {
    players.push((await memberOf(db, room, id)) ?? { id, name, face, bot });
  }
  return players;
}

async function named(db: Db, room: Room, totals: readonly Total[]): Promise<SeasonLine[]> {
  const lines = [];
  for (const total of totals.slice(0, LONGEST_LIST)) {
    const { place, games, wins, roundsWon, points } = total;
    lines.push({
      players: await playersOn(db, room, total),
      place,
      games,
      wins,
      roundsWon,
      points,
    });
  }
  return lines;
}

/** The numbers of its first and last games are 0 while it has none. */
async function spanOf(
  db: Db,
  code: string,
  { from, before }: GameRange,
): Promise<Pick<Season, 'games' | 'from' | 'to'> & { first: number; last: number }> {
  let query = db.selectFrom('games').where('code', '=', code).where('number', '>=', from);
  if (before) query = query.where('number', '<', before);
  const { games, first, last } = await query
    .select(({ fn, lit }) => [
      fn.countAll<number>().as('games'),
      fn.coalesce(fn.min('number'), lit(0)).as('first'),
      fn.coalesce(fn.max('number'), lit(0)).as('last'),
    ])
    .executeTakeFirstOrThrow();
  const endOf = async (game: number): Promise<string | null> =>
    (await resultOfGame(db, { code, game }))?.endedAt ?? null;
  return { games, first, last, from: await endOf(first), to: await endOf(last) };
}

async function raceOf(
  db: Db,
  { code, season, first, last }: { code: string; season: number; first: number; last: number },
  runners: readonly Total[],
): Promise<Season['race']> {
  if (runners.length === 0) return { after: [], points: [] };
  const length = last - first + 1;
  const step = Math.ceil(length / RACE_MARKS);
  const { rows } = await sql<{ line: string; mark: number; points: number }>`
    select line, (game + ${sql.lit(step - first)}) / ${sql.lit(step)} as mark, sum(points) as points
    from scores
    where code = ${code} and kind = 'player' and season = ${season}
      and line in (${sql.join(runners.map(({ line }) => line))})
    group by line, mark`.execute(db);
  const marks = range(Math.ceil(length / step) + 1);
  const points = runners.map(({ line }) => {
    const gains = rows.filter((row) => row.line === line);
    return marks.map((mark) =>
      gains.reduce((total, gain) => total + (gain.mark <= mark ? gain.points : 0), 0),
    );
  });
  return { after: marks.map((mark) => Math.min(mark * step, length)), points };
}

export async function seasonOf(db: Db, room: Room, season: number): Promise<Season | null> {
  const { code } = room;
  const games = gamesOfSeason(room, season);
  if (!games) return null;
  const totals = (kind: Kind): Promise<Total[]> =>
    totalsOf(db, code, { kind, seasons: [season, season], places: LONGEST_LIST });
  const players = await totals('player');
  // Read after the totals, so that it has every game that they count.
  const { first, last, ...span } = await spanOf(db, code, games);
  return {
    number: season,
    ...span,
    players: await named(db, room, players),
    partnerships: await named(db, room, await totals('partnership')),
    race: await raceOf(db, { code, season, first, last }, players.slice(0, RUNNERS)),
  };
}

/** The seasons that have ended, latest first. */
export async function pastSeasons(db: Db, room: Room): Promise<Seasons> {
  const ended = room.seasons.length - 1;
  const leaders = await totalsOf(db, room.code, { kind: 'player', seasons: [1, ended], places: 1 });
  const seasons = [];
  for (let number = ended; number > 0; number -= 1) {
    const own = leaders.filter(({ season }) => season === number);
    const champions = (await named(db, room, own)).flatMap(({ players }) => players);
    seasons.push({ number, champions });
  }
  return { current: ended + 1, seasons };
}
