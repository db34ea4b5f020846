// Chooses the seeds of Today's deal: those in which skill decides.
import { dealOfSeed, type Schedule, seedsOn } from '@kings-corner/bots/daily';
import { type Game, range, seededRandom } from '@kings-corner/rules';
import { PLAYERS, type Player } from './players.ts';
import { playRound } from './referee.ts';

const RANDOM_TRIES = 20;
const MOST_RANDOM_WINS = 2;

/** Each try has chances of its own, so its result does not depend on the tries before it. */
function beatsNormal(deal: Game, player: Player, seed: number, attempt = 0): boolean {
  const choices = seededRandom(seed * RANDOM_TRIES + attempt);
  const { winners } = playRound(deal, [player, PLAYERS.normal], choices);
  return winners?.length === 1 && winners[0] === 0;
}

/** Hard wins it, and playing everything loses. Neither Hard nor Normal leaves anything to chance. */
export function skillDecides(seed: number): boolean {
  const deal = dealOfSeed(seed);
  if (beatsNormal(deal, PLAYERS.normal, seed) || !beatsNormal(deal, PLAYERS.hard, seed))
    return false;
  let luckyWins = 0;
  return range(RANDOM_TRIES).every((attempt) => {
    if (beatsNormal(deal, PLAYERS.random, seed, attempt)) luckyWins += 1;
    return luckyWins <= MOST_RANDOM_WINS;
  });
}

/** Tries each deal again. From `since` on, one that fails gives way to the next new seed that passes. */
export function retried(schedule: Schedule, since: string): Schedule {
  const past = { ...schedule, changes: schedule.changes.filter((change) => change.since < since) };
  const inUse = seedsOn(past, since);
  let fresh = Math.max(...inUse);
  function replacement(): number {
    do fresh += 1;
    while (!skillDecides(fresh));
    return fresh;
  }
  const failed = inUse.flatMap((seed, place) => (skillDecides(seed) ? [] : place));
  const change = { since, places: failed, seeds: failed.map(replacement) };
  return failed.length > 0 ? { ...past, changes: [...past.changes, change] } : past;
}
