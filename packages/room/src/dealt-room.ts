// A room that needs no lobby, since one device holds all of its people.
import type { BotLevel } from '@kings-corner/protocol';
import type { Game, Random } from '@kings-corner/rules';
import { programWith, quietMoment } from './decision.ts';
import { withNewGame } from './flow.ts';
import { withFounder } from './membership.ts';
import { newRoom, type Room } from './room.ts';
import { withBot } from './seats.ts';
import { nextVersion } from './versions.ts';

type DealtPlayer =
  | { readonly name: string; readonly face: string | null; readonly key: string }
  | { readonly level: BotLevel };

interface Dealt {
  /** By seat. The first member is the host. */
  readonly players: readonly DealtPlayer[];
  /** At any point of its play. */
  readonly game: Game;
}

/** The first version of a room in which `game` is under way. */
export function dealtRoom(
  code: string,
  { players, game }: Dealt,
  now: number,
  random: Random,
): Room {
  const context = { ...quietMoment(now), random };
  const empty = newRoom(code, '', { preset: 'classic' }, now);
  const seated = players.reduce((room, player, seat) => {
    if ('level' in player) return withBot(room, seat, player.level);
    return withFounder(room, player, programWith(player.key), context).room;
  }, empty);
  const room = withNewGame({ ...seated, teams: game.seating.teams }, game, context);
  return nextVersion(empty, room, now);
}
