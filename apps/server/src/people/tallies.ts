// Sums over finished games: a person's record, and a table's standings.
import { type Credit, type GameResult, nameKey, type Participant } from '@kings-corner/protocol';
import type { PersonRecord, Standings } from '@kings-corner/protocol/person';
import { sum } from '@kings-corner/rules';

const GAMES_IN_FORM = 20;

/** A game as one player had it. */
interface Outing {
  readonly result: GameResult;
  readonly own: Credit;
}

/** Items of one key together, with the latest of each group, in order of first appearance. */
function grouped<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
): { all: Item[]; latest: Item }[] {
  const groups = new Map<string, { all: Item[]; latest: Item }>();
  for (const item of items) {
    const key = keyOf(item);
    const all = groups.get(key)?.all ?? [];
    all.push(item);
    groups.set(key, { all, latest: item });
  }
  return [...groups.values()];
}

function tally(games: readonly { won: boolean }[]): { games: number; wins: number } {
  return { games: games.length, wins: games.filter(({ won }) => won).length };
}

function averageCardsLeft(credits: readonly Credit[]): number | null {
  const rounds = sum(credits.map((credit) => credit.rounds));
  return rounds > 0 ? sum(credits.map(({ cardsLeft }) => cardsLeft)) / rounds : null;
}

/** Two who had one seat in turn share a team without being partners, and are not rivals either. */
function hasPartners({ teams }: GameResult, team: number | null): boolean {
  return team !== null && (teams[team]?.names.length ?? 0) > 1;
}

function rivalsIn({ result, own }: Outing): Credit[] {
  const others = result.players?.filter((one) => one !== own) ?? [];
  return others.filter(({ team }) => team === null || team !== own.team);
}

function partnersIn({ result, own }: Outing): Credit[] {
  if (!hasPartners(result, own.team)) return [];
  return result.players?.filter((one) => one !== own && one.team === own.team) ?? [];
}

function companyKey({ name, bot }: Participant): string {
  return bot ? `bot ${bot}` : `person ${nameKey(name)}`;
}

function companyOf(
  outings: readonly Outing[],
  othersIn: (outing: Outing) => Credit[],
): PersonRecord['rivals'] {
  // Three computers of one level are one rival, met once in that game.
  const meetings = outings.flatMap((outing) =>
    grouped(othersIn(outing), companyKey).map(({ all, latest }) => ({
      other: latest,
      won: outing.own.won,
      theyWon: all.some(({ won }) => won),
    })),
  );
  return grouped(meetings, ({ other }) => companyKey(other))
    .map(({ all, latest: { other } }) => ({
      name: other.name,
      face: other.face,
      bot: other.bot,
      ...tally(all),
      theirWins: all.filter(({ theyWon }) => theyWon).length,
    }))
    .sort((a, b) => b.games - a.games);
}

/** Takes the games oldest first. */
export function recordOf(games: readonly { result: GameResult; you: string }[]): PersonRecord {
  const outings = games.flatMap(({ result, you }) => {
    const own = result.players?.find(({ id }) => id === you);
    return own ? { result, own } : [];
  });
  const credits = outings.map(({ own }) => own);
  let [streak, bestStreak] = [0, 0];
  for (const { won } of credits) {
    streak = won ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return {
    ...tally(credits),
    streak,
    bestStreak,
    cardsLeft: averageCardsLeft(credits),
    rivals: companyOf(outings, rivalsIn),
    partners: companyOf(outings, partnersIn),
    form: outings.slice(-GAMES_IN_FORM).map(({ result, own }) => ({
      endedAt: result.endedAt,
      won: own.won,
      cardsLeft: averageCardsLeft([own]),
    })),
  };
}

function participant({ id, name, face, bot }: Participant): Participant {
  return { id, name, face, bot };
}

/** A computer that is taken away and added again has a new id, and is the same to the players. */
function playerKey({ id, name, bot }: Participant): string {
  return bot ? `${bot} ${name}` : id;
}

function byWins(a: { games: number; wins: number }, b: typeof a): number {
  return b.wins - a.wins || a.games - b.games;
}

/** Takes the results oldest first. */
export function standingsOf(results: readonly GameResult[]): Standings {
  const teams = results.flatMap((result) =>
    result.teams.flatMap(({ won }, team) => {
      const players = result.players?.filter((one) => one.team === team) ?? [];
      return hasPartners(result, team) && players.length > 1 ? { players, won } : [];
    }),
  );
  const bots = results.flatMap(({ players = [] }) => players.filter(({ bot }) => bot));
  return {
    partnerships: grouped(teams, ({ players }) => players.map(playerKey).sort().join('\n'))
      .map(({ all, latest }) => ({ players: latest.players.map(participant), ...tally(all) }))
      .sort(byWins),
    computers: grouped(bots, playerKey)
      .map(({ all, latest }) => ({ ...participant(latest), ...tally(all) }))
      .sort(byWins),
  };
}
