import type { Credit, GameResult } from '@kings-corner/protocol';
import { participantIn, type Room } from '@kings-corner/room';

/**
 * Those for whom a game counts. The first release stored only names, so its players are taken to be
 * the members and computers that have exactly those names now.
 */
export function playersOf(result: GameResult, room: Room): readonly Credit[] {
  if (result.ending) return result.players ?? [];
  const members = [...room.members, ...room.former].map((member) => ({ ...member, bot: null }));
  const known = [...members, ...room.seats.map((seat) => participantIn(room, seat))];
  return result.teams.flatMap(({ names, won }, team) =>
    names.map((name) => {
      const { id = name, face = null, bot = null } = known.find((one) => one.name === name) ?? {};
      return { id, name, face, bot, team, won, rounds: 0, cardsLeft: 0 };
    }),
  );
}
