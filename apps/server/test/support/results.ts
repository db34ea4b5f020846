import { addTableGame } from '../../src/store/games.ts';
import { addScores } from '../../src/store/scores.ts';

/** A game with no rounds, of players `p0`, `p1` and so on. They end a week apart. */
export function resultOf(number, names, totals, scoring = 'points') {
  const best = scoring === 'points' ? Math.min(...totals) : Math.max(...totals);
  const players = names.map((name, team) => {
    const won = totals[team] === best;
    return { id: `p${team}`, name, face: null, bot: null, team, won, rounds: 1, cardsLeft: 0 };
  });
  const teams = players.map(({ id, name, team, won }) => {
    return { names: [name], ids: [id], total: totals[team], won };
  });
  const endedAt = new Date(Date.UTC(2026, 0, 7 * number, 23, 30)).toISOString();
  return { number, endedAt, scoring, teams, ending: 'rounds', rounds: 1, players };
}

/** Stores them in the table's first season. */
export function addResults({ store }, code, results) {
  return store.transaction(async ({ db }) => {
    for (const result of results) {
      await addTableGame(db, { code, result }, new Map());
      await addScores(db, { code, season: 1, result });
    }
  });
}
