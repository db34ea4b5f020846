// Works out whom the names in old results and rounds stand for.
import type { Credit, GameResult } from '@kings-corner/protocol';
import type { Named, Roster } from './old-room.ts';

/** In `teams[].ids`, for a name that cannot be told. */
const UNKNOWN_ID = '';

/** Release 1.0 stored only names. */
export function hasOnlyNames(result: GameResult): boolean {
  return result.ending === undefined;
}

/** The one id that goes by this name, in the first of the groups that has the name at all. */
export function idOfName(name: string, ...groups: readonly (readonly Named[])[]): string | null {
  const group = groups.find((named) => named.some((one) => one.name === name)) ?? [];
  const [id = null, other] = new Set(group.filter((one) => one.name === name).map(({ id }) => id));
  return other === undefined ? id : null;
}

/** Counts a table's results, to see whose standings they explain. */
export class Tally {
  private readonly gamesByName = new Map<string, number>();
  private readonly gamesById = new Map<string, number>();
  private readonly counted = new Set<number>();
  private readonly earlierNames = new Map<string, Set<string>>();

  add(result: GameResult): void {
    if (this.counted.has(result.number)) return;
    this.counted.add(result.number);
    const [counts, keys] = hasOnlyNames(result)
      ? [this.gamesByName, result.teams.flatMap(({ names }) => names)]
      : [this.gamesById, result.players?.map(({ id }) => id) ?? []];
    for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  }

  /** A record's copy stands in for a damaged result, and tells what its member was called. */
  addCopy(result: GameResult, you: string): void {
    this.add(result);
    const own = hasOnlyNames(result) && result.players?.find(({ id }) => id === you);
    if (own) this.earlierNames.set(you, new Set(this.earlierNames.get(you)).add(own.name));
  }

  get hasGamesByName(): boolean {
    return this.gamesByName.size > 0;
  }

  /**
   * Release 1.0 erased whoever left, and a newcomer could take the name. So a member is given the
   * games under their names only if those are exactly as many as their standings have left over.
   */
  namesExplained({ everyone }: Roster): Named[] {
    return everyone.flatMap(({ id, name, played }) => {
      const names = [...new Set(this.earlierNames.get(id)).add(name)];
      let leftOver = played - (this.gamesById.get(id) ?? 0);
      for (const one of names) leftOver -= this.gamesByName.get(one) ?? 0;
      return leftOver === 0 ? names.map((one) => ({ id, name: one })) : [];
    });
  }
}

/** The players of a result that has only names: `explained` members, and computers still seated. */
export function playersByName(
  { teams }: GameResult,
  { seats }: Roster,
  explained: readonly Named[],
): Credit[] {
  const computers = seats.flatMap(({ id, name, level }) => (name && level ? { id, name } : []));
  return teams.flatMap(({ names, won }, team) =>
    names.flatMap((name) => {
      const id = idOfName(name, explained, computers);
      const bot = seats.find((seat) => seat.id === id)?.level ?? null;
      return id ? { id, name, face: null, bot, team, won, rounds: 0, cardsLeft: 0 } : [];
    }),
  );
}

/** Adds the ids that Forget me goes by. `others` may have had a seat without being credited. */
export function withIds(result: GameResult, ...others: readonly (readonly Named[])[]): GameResult {
  const { teams, endedBy, players = [] } = result;
  return {
    ...result,
    teams: teams.map((team, index) => {
      const own = players.filter((one) => one.team === index);
      const ids = team.names.map((name) => idOfName(name, own, ...others) ?? UNKNOWN_ID);
      return { ...team, ids };
    }),
    endedById: (endedBy && idOfName(endedBy, players, ...others)) ?? undefined,
  };
}
