// Chooses the seeds of Today's deal: those in which skill decides.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dealOfSeed, SHUFFLE } from '@kings-corner/bots/daily';
import { type Game, range, seededRandom } from '@kings-corner/rules';
import { PLAYERS, type Player } from './players.ts';
import { playRound } from './referee.ts';

const HARD_TRIES = 5;
const RANDOM_TRIES = 20;
const MOST_RANDOM_WINS = 2;

/** Each try has chances of its own, so its result does not depend on the tries before it. */
function beatsNormal(deal: Game, player: Player, seed: number, attempt: number): boolean {
  const choices = seededRandom(seed * RANDOM_TRIES + attempt);
  const { winners } = playRound(deal, [player, PLAYERS.normal], choices);
  return winners?.length === 1 && winners[0] === 0;
}

/** The cheap test comes first, and each test stops at the try that fails it. */
export function skillDecides(seed: number): boolean {
  const deal = dealOfSeed(seed);
  let luckyWins = 0;
  for (const attempt of range(RANDOM_TRIES)) {
    if (beatsNormal(deal, PLAYERS.random, seed, attempt)) luckyWins += 1;
    if (luckyWins > MOST_RANDOM_WINS) return false;
  }
  return range(HARD_TRIES).every((attempt) => beatsNormal(deal, PLAYERS.hard, seed, attempt));
}

interface SeedList {
  readonly shuffle: number;
  readonly seeds: number[];
}

/**
 * Tries seeds in order until the list in `file` has `wanted` of them, and yields the list as it
 * grows. It saves each find, so a run that was stopped carries on. Another shuffle's list is dropped.
 */
export function* chooseSeeds(file: string, wanted: number): Generator<readonly number[]> {
  const saved: SeedList = JSON.parse(readFileSync(file, 'utf8'));
  const seeds = saved.shuffle === SHUFFLE ? saved.seeds : [];
  for (let seed = (seeds.at(-1) ?? 0) + 1; seeds.length < wanted; seed += 1) {
    if (!skillDecides(seed)) continue;
    seeds.push(seed);
    writeFileSync(`${file}.new`, `${JSON.stringify({ shuffle: SHUFFLE, seeds })}\n`);
    renameSync(`${file}.new`, file);
    yield seeds;
  }
}
