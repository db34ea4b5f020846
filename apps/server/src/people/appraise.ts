// Has the coach judge a person's games when they ask how they are doing, so that no move waits for it.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { cardsInPlay, isKing, itemAt, sum } from '@kings-corner/rules';
import { type GameRecord, roundAlone } from '@kings-corner/rules/recording';
import type { ReplayedRound } from '@kings-corner/rules/records';
import {
  type Appraisal,
  NO_ROUNDS,
  saveAppraisal,
  type UnjudgedPart,
  unjudgedParts,
} from '../store/appraisals.ts';
import { readDeviceRounds } from '../store/device-rounds.ts';
import { finalSeatOf, readResult } from '../store/games.ts';
import { storedRounds } from '../store/rounds.ts';
import type { Db } from '../store/schema.ts';
import type { Writer } from '../store/transaction.ts';

const GAMES_A_CALL = 10;

interface OwnRound {
  readonly record: GameRecord;
  readonly seat: number;
  readonly turnsByOthers?: readonly number[];
}

/** At a table, seats shift from round to round, and a player may have sat some out. */
async function roundsOf(db: Db, { game, member, code, number }: UnjudgedPart): Promise<OwnRound[]> {
  if (code) {
    return (await storedRounds(db, { code, game: number })).flatMap((round) =>
      round?.players.includes(member) ? { ...round, seat: round.players.indexOf(member) } : [],
    );
  }
  const [whole, result] = [await readDeviceRounds(db, { game }), await readResult(db, game)];
  const seat = result && finalSeatOf(result, member);
  if (!whole || seat === null) return [];
  return whole.rounds.flatMap((_, index) => {
    const record = roundAlone(whole, index + 1);
    return record ? { record, seat } : [];
  });
}

function kingsIn({ dealt }: ReplayedRound, seat: number): { dealt: number; expected: number } {
  const hand = itemAt(dealt.round.deal.hands, seat);
  const cards = cardsInPlay(dealt.rules, dealt.seating.players);
  return {
    dealt: hand.filter(isKing).length,
    expected: (hand.length * cards.filter(isKing).length) / cards.length,
  };
}

/** Null if others played every one of the seat's turns, since 0 would pass for a faultless round. */
async function lostInOwnTurns(
  round: ReplayedRound,
  { seat, turnsByOthers = [] }: OwnRound,
): Promise<number | null> {
  const { pointsLost, turnsPlayed } = await import('@kings-corner/bots/learned');
  const { stepsOf } = await import('@kings-corner/rules/records');
  const [turns, steps] = [turnsPlayed(round, seat), stepsOf(round)];
  const costs = turns.flatMap(({ step, view }, index) => {
    if (turnsByOthers.includes(view.turns.length - 1)) return [];
    const actions = round.actions.slice(step, turns[index + 1]?.step);
    return pointsLost({ ...round, dealt: itemAt(steps, step).before, actions }, seat);
  });
  return costs.length === 0 && turns.length > 0 ? null : sum(costs);
}

async function appraise(rounds: readonly OwnRound[]): Promise<Appraisal> {
  const { replayRecord } = await import('@kings-corner/rules/records');
  const total = { ...NO_ROUNDS };
  for (const own of rounds) {
    const { record, seat } = own;
    await nextTurn();
    const replay = replayRecord(JSON.stringify(record));
    const round = replay.ok ? replay.rounds[0] : undefined;
    if (!round || seat >= round.players.length) continue;
    const lost = await lostInOwnTurns(round, own);
    if (lost === null) continue;
    const kings = kingsIn(round, seat);
    total.rounds_judged += 1;
    total.points_lost += lost;
    total.kings += kings.dealt;
    total.kings_expected += kings.expected;
  }
  return total;
}

/** The persons whose games are being judged, so that a second tab does not repeat the work. */
const underWay = new Set<string>();

/** Judges the latest few games that have not been. Says whether any may be left. */
export async function appraiseSome(store: Writer, person: string): Promise<boolean> {
  if (underWay.has(person)) return true;
  underWay.add(person);
  try {
    const parts = await unjudgedParts(store.db, person, GAMES_A_CALL + 1);
    for (const part of parts.slice(0, GAMES_A_CALL)) {
      const appraisal = await appraise(await roundsOf(store.db, part));
      await store.transaction(({ db }) => saveAppraisal(db, part, appraisal));
    }
    return parts.length > GAMES_A_CALL;
  } finally {
    underWay.delete(person);
  }
}
