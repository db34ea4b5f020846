// What a room part says about the phase of the game, and about who is who.
import { lineUpProblem, type SetupProblem } from '@kings-corner/rules';
import type { Member, Player, RoomPart } from './snapshots.ts';

export type Phase = 'lobby' | 'playing' | 'betweenRounds' | 'over';

export function phaseOf({ game }: Pick<RoomPart, 'game'>): Phase {
  if (!game) return 'lobby';
  if (game.winners) return 'over';
  return game.result ? 'betweenRounds' : 'playing';
}

/** Whether a game has started and has no winner yet. */
export function isUnderWay({ game }: Pick<RoomPart, 'game'>): boolean {
  return game !== null && !game.winners;
}

export function playerWith({ seats }: RoomPart, id: string | null | undefined): Player | undefined {
  return seats.find((player) => player.id === id);
}

export function memberWith(
  { people }: RoomPart,
  id: string | null | undefined,
): Member | undefined {
  return people.find((member) => member.id === id);
}

export function isSeated(room: RoomPart, id: string | null | undefined): boolean {
  return playerWith(room, id) !== undefined;
}

export function isHost({ host, you }: RoomPart): boolean {
  return you !== null && host === you;
}

/** The owner is a regular too. */
export function isRegular(room: RoomPart): boolean {
  return memberWith(room, room.you)?.rank === 'regular';
}

/** Whether the viewer has the owner's powers. */
export function isOwner({ you, owner, ownerUnconfirmed }: RoomPart): boolean {
  return you !== null && you === owner && !ownerUnconfirmed;
}

/** Why the next round could not be dealt with these changes, on top of those already agreed. */
export function nextRoundProblem(
  { game, seats, teams, people }: RoomPart,
  leaver: string | null,
  newcomers: number,
): SetupProblem | 'no-game' | null {
  if (!game) return 'no-game';
  const leaving = seats.flatMap(({ id, left }, seat) => (left || id === leaver ? seat : []));
  const joining = people.filter(({ dealtIn }) => dealtIn).length;
  const seating = { players: seats.length, teams };
  // Whoever has been dealt in may yet go, so a seat cannot close on the strength of them.
  const change = { leaving, joining: newcomers && joining + newcomers };
  const problem = lineUpProblem({ rules: game.rules, seating }, change);
  return problem === 'partners-keep-seats' ? 'uneven-teams' : problem;
}

/** Whether this player's seat would close if they gave it up now. If not, a computer takes it. */
export function wouldSeatClose(room: RoomPart, player: string): boolean {
  return (
    phaseOf(room) === 'betweenRounds' &&
    isSeated(room, player) &&
    nextRoundProblem(room, player, 0) === null
  );
}
