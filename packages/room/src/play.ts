import { type GameResult, LIMITS } from '@kings-corner/protocol';
import { act, type Game, seatsOf, teamOf } from '@kings-corner/rules';
import { recordGame, recordRound } from '@kings-corner/rules/records';
import { type Change, change, type Entry, type Handler } from './decision.ts';
import { occupantName, seatById } from './people.ts';
import type { Match, Room } from './room.ts';

/** The id of an action that no client sent. Clients' ids cannot hold a `#`. */
export function serverActionId(room: Room): string {
  return `#${room.version + 1}`;
}

function withStandings(room: Room, game: Game, winners: readonly number[]): Room {
  const members = room.members.map((member) => {
    const seat = seatById(room, member.id);
    if (seat === null) return member;
    const won = member.won + (winners.includes(teamOf(game.seating, seat)) ? 1 : 0);
    return { ...member, played: member.played + 1, won };
  });
  return { ...room, members };
}

function finishRound(room: Room, game: Game, now: number): Change {
  const { winners } = game;
  const number = room.gamesStarted;
  const names = room.seats.map((occupant) => occupantName(room, occupant));
  const record = recordGame(game, names, [recordRound(game.round)]);
  const round: Entry = { kind: 'round', game: number, record };
  if (!winners) return change({ ...room, ready: [] }, round);
  const result: GameResult = {
    number,
    endedAt: new Date(now).toISOString(),
    scoring: game.rules.scoring,
    teams: game.totals.map((total, team) => ({
      names: names.filter((_, seat) => seatsOf(game.seating, team).includes(seat)),
      total,
      won: winners.includes(team),
    })),
  };
  const ranked = { ...withStandings(room, game, winners), ready: [] };
  return change(ranked, round, { kind: 'result', result, keys: {} });
}

/** Takes the room to the game that an action led to, whoever made it. */
export function advance(room: Room, match: Match, game: Game, id: string, now: number): Change {
  const isNewTurn = game.round.turns.length !== match.game.round.turns.length;
  const turnStartedAt = isNewTurn ? now : match.turnStartedAt;
  const next = { ...room, match: { ...match, game, last: id, lastAt: now, turnStartedAt } };
  return game.round.ending ? finishRound(next, game, now) : change(next);
}

export const move: Handler<'move'> = (room, intent, member, { now }) => {
  const { match } = room;
  const receipt = `${member.id} ${intent.id}`;
  const seat = seatById(room, member.id);
  if (room.recentMoves.includes(receipt)) return 'repeat';
  if (!match) return 'no-game';
  if (seat === null) return 'not-seated';
  if (room.paused) return 'paused';
  if (intent.after !== match.last) return 'stale';
  const outcome = act(match.game, seat, intent.action);
  if (!outcome.ok) return outcome.code;
  const recentMoves = [...room.recentMoves, receipt].slice(-LIMITS.movesAhead);
  return advance({ ...room, recentMoves }, { ...match, plan: [] }, outcome.game, intent.id, now);
};
