// The end of a round and of a game: what is stored, and for whom it counts.
import type { Credit, GameEnding, GameResult, Participant } from '@kings-corner/protocol';
import { isLimitReached, MAX_ROUNDS, seatsOf, teamOf } from '@kings-corner/rules';
import { recordGame, recordRound } from '@kings-corner/rules/recording';
import { type Change, change, type Entry, type Moment } from './decision.ts';
import { countedLeavers, countedPlayers, withRoundCounted, withTurnsCounted } from './holders.ts';
import { isAttentive, participantIn } from './members.ts';
import { withPairingsCounted } from './partners.ts';
import { type Match, type Member, matchOf, type Room, type SeatHolder, withMatch } from './room.ts';
import { withResultKept } from './told.ts';

/** Why a game with winners ended. */
export function endingOf({ game, lastRoundBy }: Match): GameEnding {
  const { rules, totals, sheet } = game;
  if (isLimitReached(rules, totals)) return rules.scoring === 'chips' ? 'chips' : 'target';
  return lastRoundBy !== null && sheet.length < MAX_ROUNDS ? 'lastRound' : 'rounds';
}

function participantOf({ id, name, face, bot }: Participant): Participant {
  return { id, name, face, bot };
}

function gameResultOf(room: Room, players: readonly SeatHolder[], now: number): GameResult {
  const { game } = matchOf(room);
  const teams = game.totals.map((total, team) => {
    const own = seatsOf(game.seating, team).flatMap((seat) => players[seat] ?? []);
    const won = game.winners?.includes(team) ?? false;
    return { names: own.map(({ name }) => name), ids: own.map(({ id }) => id), total, won };
  });
  return {
    number: room.gamesStarted,
    endedAt: new Date(now).toISOString(),
    scoring: game.rules.scoring,
    teams,
    rounds: game.sheet.length,
  };
}

export function abandonedResult(room: Room, by: Member, now: number): Entry {
  const played = gameResultOf(room, countedPlayers(withTurnsCounted(room)), now);
  const result: GameResult = { ...played, ending: 'abandoned', endedBy: by.name, endedById: by.id };
  return { kind: 'result', result, keys: {} };
}

type KeyedCredit = Credit & Pick<SeatHolder, 'key'>;

function creditsOf(room: Room, players: readonly SeatHolder[]): KeyedCredit[] {
  const { seating, winners } = matchOf(room).game;
  const all = [...players, ...countedLeavers(room)].map(({ turns: _, ...holder }, seat) => {
    const team = seat < players.length ? teamOf(seating, seat) : null;
    return { ...holder, team, won: team !== null && (winners ?? []).includes(team) };
  });
  return all.filter((credit) => credit === all.find(({ id }) => id === credit.id));
}

function withStandings(room: Room, credits: readonly KeyedCredit[]): Room {
  const counted = <Line extends Pick<Member, 'played' | 'won'>>(
    line: Line,
    credit?: Credit,
  ): Line =>
    credit ? { ...line, played: line.played + 1, won: line.won + Number(credit.won) } : line;
  const creditOf = (member: string): KeyedCredit | undefined =>
    credits.find(({ id }) => id === member);
  // Undoing a claim keeps the games of the displaced key and of those before it, and no others.
  const displacements = room.displacements.map((was, index) => {
    const credit = creditOf(was.member);
    const kept = room.displacements.slice(0, index + 1);
    return kept.some(({ key }) => key === credit?.key) ? counted(was, credit) : was;
  });
  return {
    ...room,
    members: room.members.map((member) => counted(member, creditOf(member.id))),
    former: room.former.map((member) => counted(member, creditOf(member.id))),
    displacements,
  };
}

function creditedResult(
  room: Room,
  players: readonly SeatHolder[],
  credits: readonly KeyedCredit[],
  endedAt: number,
): GameResult {
  const match = matchOf(room);
  const ending = endingOf(match);
  const caller = ending === 'lastRound' ? match.lastRoundBy : null;
  return {
    ...gameResultOf(room, players, endedAt),
    ending,
    endedBy: caller?.name,
    endedById: caller?.id ?? undefined,
    players: credits.map(({ key: _, ...credit }) => credit),
  };
}

/** For a room whose game has winners. */
export function finalResult(room: Room, endedAt: number): GameResult {
  const players = countedPlayers(room);
  return creditedResult(room, players, creditsOf(room, players), endedAt);
}

function finishGame(room: Room, players: readonly SeatHolder[], round: Entry, now: number): Change {
  const credits = creditsOf(room, players);
  const result = creditedResult(room, players, credits, now);
  const keys = Object.fromEntries(credits.flatMap(({ id, key }) => (key ? [[id, key]] : [])));
  const ranked = withPairingsCounted(withStandings(room, credits));
  return change(ranked, round, { kind: 'result', result, keys });
}

/** For a room whose round has just ended. */
export function finishRound(before: Room, moment: Moment): Change {
  const { now } = moment;
  const room = withRoundCounted(before);
  const { game, marks } = matchOf(room);
  const playedBy = room.seats.map((occupant) => participantIn(room, occupant));
  const ids = playedBy.map(({ id }) => id);
  const players = countedPlayers(room);
  const ended = { game: room.gamesStarted, round: game.sheet.length };
  const countsFor = players.map(participantOf);
  const noted = withResultKept(
    withMatch({ ...room, ready: [] }, { playedBy, countsFor }),
    (member) => room.settings.slow || !isAttentive(member, moment),
  );
  const names = playedBy.map(({ name }) => name);
  const computers = playedBy.flatMap(({ bot }, seat) => (bot ? seat : []));
  const endedAt = new Date(now).toISOString();
  const record = { ...recordGame(game, names, [recordRound(game.round)], computers), endedAt };
  const turnsByOthers = marks.flatMap(({ turn, by }) => (by === 'player' ? [] : turn));
  const round: Entry = { kind: 'round', ...ended, record, players: ids, turnsByOthers };
  return game.winners ? finishGame(noted, players, round, now) : change(noted, round);
}
