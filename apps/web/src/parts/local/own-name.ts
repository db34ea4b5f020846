// A game on the device needs no name, and one may be given or changed after the deal.
import type { GameResult } from '@kings-corner/protocol';
import type { GameRecord } from '@kings-corner/rules/records';

/** No two at a table have the same name. */
function renamed(names: readonly string[], was: string | undefined, name: string): string[] {
  return names.map((one) => (one === was ? name : one));
}

export function recordUnder(name: string, was: string | undefined, record: GameRecord): GameRecord {
  return { ...record, players: renamed(record.players, was, name) };
}

interface Played {
  readonly you: string;
  readonly result: GameResult;
  readonly record?: GameRecord;
}

export function gameUnder<Game extends Played>(name: string, game: Game): Game {
  const { you, result, record } = game;
  const was = result.players?.find(({ id }) => id === you)?.name;
  if (!name || was === undefined) return game;
  return {
    ...game,
    record: record && recordUnder(name, was, record),
    result: {
      ...result,
      teams: result.teams.map((team) => ({ ...team, names: renamed(team.names, was, name) })),
      players: result.players?.map((one) => (one.id === you ? { ...one, name } : one)),
      endedBy: result.endedBy === was ? name : result.endedBy,
    },
  };
}
