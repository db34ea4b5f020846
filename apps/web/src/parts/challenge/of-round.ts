import { itemAt } from '@kings-corner/rules';
import { joinRecords, replayRecord, roundAlone } from '@kings-corner/rules/records';
import type { SavedGame } from '../local/engine/saved-games.ts';
import { type Challenge, scoreOf } from './challenge.ts';

/** Null unless one person played that round to its end, and computers had the other seats. */
export function challengeOf(saved: SavedGame, number: number, name: string): Challenge | null {
  const { room, rounds, botSeeds } = saved;
  const botSeed = botSeeds[number];
  if (botSeed === undefined || room.members.length !== 1) return null;
  // Alone, as the friend will play it: with no totals, and no pot from the round before.
  const replay = replayRecord(JSON.stringify(roundAlone(joinRecords(rounds), number)));
  if (!replay.ok) return null;
  const { dealt, game } = itemAt(replay.rounds, 0);
  const levels = room.seats.map((seat) => (seat.kind === 'bot' ? seat.level : null));
  return {
    game: { ...dealt, rules: { ...dealt.rules, rounds: 1 } },
    levels,
    botSeed,
    name,
    score: scoreOf(game, levels.indexOf(null)),
  };
}
