// Whether a person is improving, and whether their deals were fair.
import { BOT_LEVELS } from '@kings-corner/protocol';
import type { Progress } from '@kings-corner/protocol/person';
import { kingsOf, weeksOf } from '../store/appraisals.ts';
import { gamesOf, type RecordedGame } from '../store/games.ts';
import { appraiseSome } from './appraise.ts';
import type { Handler } from './visit.ts';

const GAMES_SEARCHED = 50;
/** A level is beaten by this share of wins, in the latest games against it. */
const BEATEN = { share: 0.6, fewestGames: 5, mostGames: 10 };

/** Null unless all the opponents were computers. The weakest of them gives the game its level. */
function againstComputers({
  result: { players = [] },
  you,
}: RecordedGame): { rank: number; won: boolean } | null {
  const own = players.find(({ id }) => id === you);
  const opponents = players.filter(({ team }) => team !== null && team !== own?.team);
  const ranks = opponents.flatMap(({ bot }) => (bot ? BOT_LEVELS.indexOf(bot) : []));
  const isAllComputers = ranks.length > 0 && ranks.length === opponents.length;
  return own && isAllComputers ? { rank: Math.min(...ranks), won: own.won } : null;
}

/** It goes by the level that was last played, so trying the next one ends the suggestion. */
function stepUpAfter(latestFirst: readonly RecordedGame[]): Progress['stepUp'] {
  const played = latestFirst.flatMap((game) => againstComputers(game) ?? []);
  const rank = played[0]?.rank ?? 0;
  const atLevel = played.filter((game) => game.rank === rank).slice(0, BEATEN.mostGames);
  const [games, wins] = [atLevel.length, atLevel.filter(({ won }) => won).length];
  const [beaten, next] = BOT_LEVELS.slice(rank);
  const isBeaten = games >= BEATEN.fewestGames && wins / games >= BEATEN.share;
  return isBeaten && beaten && next ? { beaten, next, games, wins } : null;
}

export const progress: Handler<'progress'> = async (request, { db, store, person }) => {
  const isPartial = await appraiseSome(store, person);
  const { games } = await gamesOf(db, person, { most: GAMES_SEARCHED });
  return {
    weeks: await weeksOf(db, person, request.weeks),
    kings: await kingsOf(db, person),
    stepUp: stepUpAfter(games),
    isPartial,
  };
};
