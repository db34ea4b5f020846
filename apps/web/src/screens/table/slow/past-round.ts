// A round that the table has moved on from, as the scene in which it ended.
import {
  finalSeats,
  type GameResult,
  type MissedRound,
  type Participant,
  type Player,
  type RoomPart,
} from '@kings-corner/protocol';
import { formatLayout, resultOf, teamOf, viewOf } from '@kings-corner/rules';
import { type ReplayedRound, replayRecord } from '@kings-corner/rules/records';
import { fetchAsDevice, fetchHistory, gameUrl } from '../../../base/session/records.ts';
import type { Scene } from '../../../base/session/scene.ts';
import { castOf, creditedOf } from '../../../base/words/people.ts';

/**
 * A record knows its players only by name. A name that nobody has now is that of the reader, who
 * played every round that they are shown, or else of whoever is in that seat under a new one.
 */
function seatsIn({ players, game }: ReplayedRound, room: RoomPart, result?: GameResult): Player[] {
  const lineUp = result?.players ?? room.seats;
  const known = [...lineUp, ...room.seats, ...room.people, ...room.formerPeople];
  const renamed = known.filter(({ name }) => !players.includes(name));
  const oldNames = players.filter((name) => !known.some((one) => one.name === name));
  const reader = oldNames.length === 1 ? renamed.find(({ id }) => id === room.you) : undefined;
  return players.map((name, seat) => {
    const found =
      known.find((one) => one.name === name) ??
      reader ??
      renamed.find(({ id }) => id === lineUp[seat]?.id);
    return {
      id: found?.id ?? name,
      name,
      face: found?.face ?? null,
      bot: found && 'bot' in found ? found.bot : null,
      present: true,
      standIn: false,
      left: false,
      closable: false,
      ready: true,
      team: teamOf(game.seating, seat),
    };
  });
}

function creditedIn(result: GameResult, seats: readonly Player[]): Participant[] {
  return seats.map((player, seat) => {
    const id = finalSeats(result).find((one) => one.seat === seat)?.id;
    return result.players?.find((one) => one.id === id) ?? player;
  });
}

function endingOf(
  round: ReplayedRound,
  ref: MissedRound,
  now: RoomPart,
  result?: GameResult,
): Scene {
  const { rules, seating, sheet, roundsMissed, winners, round: ended } = round.game;
  const seats = seatsIn(round, now, result);
  const name = seats.find(({ id }) => id === now.you)?.name ?? '';
  const game = {
    number: ref.game,
    round: ref.round,
    rules,
    cut: [],
    dealer: ended.deal.dealer,
    opening: formatLayout(ended.deal.layout),
    paused: false,
    asleep: false,
    sheet,
    roundsMissed,
    result: resultOf(round.game),
    playedBy: seats,
    countsFor: result ? creditedIn(result, seats) : seats,
    marks: (ref.marks ?? []).map((mark) => ({ ...mark, name, bot: null })),
    lastRoundBy: result?.endedBy ?? null,
    winners,
    ending: result?.ending ?? null,
  };
  const room = { ...now, seats, teams: seating.teams, game };
  const cast = castOf(room, null);
  return {
    room,
    game,
    cast,
    credited: creditedOf(room, null),
    view: viewOf(round.game, cast.seat),
  };
}

/** Null if the server no longer has it. Rejects if the server was not reached. */
export async function fetchPastRound(room: RoomPart, ref: MissedRound): Promise<Scene | null> {
  const [response, history] = await Promise.all([
    fetchAsDevice(gameUrl({ code: room.code, game: ref.game })),
    ref.endedGame ? fetchHistory(room.code, { before: ref.game + 1 }) : null,
  ]);
  const replay = replayRecord(await response.text());
  const round = replay.ok && replay.rounds.find(({ number }) => number === ref.round);
  return round ? endingOf(round, ref, room, history?.games[0]) : null;
}
