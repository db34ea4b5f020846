// Reads from the room who is playing, who would play if a game started now, and who would not.

import {
  isSeated,
  isUnderWay,
  type Member,
  memberWith,
  type Participant,
  playerWith,
  type RoomPart,
  wouldSeatClose,
} from '@kings-corner/protocol';
import { range, teamOf, teamsFit } from '@kings-corner/rules';
import { playerName } from '../../base/words/people.ts';

/** A member or a computer player. `team` is unset for anyone who has no partners. */
export interface ListedPlayer extends Participant {
  readonly isBot: boolean;
  readonly team?: number;
}

function withoutTeam(room: RoomPart, id: string): ListedPlayer | undefined {
  const player = playerWith(room, id);
  const found = player ?? memberWith(room, id);
  const bot = player?.bot ?? null;
  return (
    found && { id, name: playerName({ ...found, bot }), face: found.face, bot, isBot: bot !== null }
  );
}

function seatedTeam(room: RoomPart, id: string): number | undefined {
  return room.teams === 0 ? undefined : playerWith(room, id)?.team;
}

/** The players of the next game, clockwise, each in the team that they would start in. */
export function lineUp(room: RoomPart): ListedPlayer[] {
  const ids = room.next?.seats ?? [];
  const seating = { players: ids.length, teams: room.teams };
  const isEven = room.teams > 0 && teamsFit(seating);
  return ids.flatMap((id, seat) => {
    const player = withoutTeam(room, id);
    return player ? { ...player, team: isEven ? teamOf(seating, seat) : seatedTeam(room, id) } : [];
  });
}

/** Looks a player up in the current game, or else in the lobby's line-up. */
export function listedPlayer(room: RoomPart, id: string): ListedPlayer | undefined {
  const player = withoutTeam(room, id);
  if (room.game) return player && { ...player, team: seatedTeam(room, id) };
  return lineUp(room).find((one) => one.id === id) ?? player;
}

export function byTeam(players: readonly ListedPlayer[], teams: number): ListedPlayer[][] {
  return range(teams).map((team) => players.filter((player) => player.team === team));
}

interface LeftOut {
  /** Members who are present and waiting for a seat, in the order of the line. */
  readonly waiting: Member[];
  /** Members who have a seat, or are due one, and would be left out for being absent. */
  readonly away: Member[];
  /** Members who are present and have not asked for a seat. */
  readonly standing: Member[];
}

export function leftOut(room: RoomPart): LeftOut {
  const { seats = [], sittingOut = [], passedOver = [] } = room.next ?? {};
  const others = room.people.filter(({ id }) => !seats.includes(id) && !sittingOut.includes(id));
  return {
    waiting: sittingOut.flatMap((id) => memberWith(room, id) ?? []),
    away: others.filter(
      ({ id, present }) => !present && (isSeated(room, id) || passedOver.includes(id)),
    ),
    standing: others.filter(({ present }) => present),
  };
}

export function namesOf(people: readonly { name: string }[]): string[] {
  return people.map(({ name }) => name);
}

/** What becomes of a member's seat in the game under way, if they go now. */
export function seatFate(room: RoomPart, member: string): 'none' | 'closes' | 'computer' {
  if (!isUnderWay(room) || !isSeated(room, member)) return 'none';
  return wouldSeatClose(room, member) ? 'closes' : 'computer';
}
