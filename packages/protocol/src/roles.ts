// What a room part says about the phase of the game, and about who is who.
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

/** Whether this player's seat would close if they gave it up now. If not, a computer takes it. */
export function wouldSeatClose(room: RoomPart, player: string): boolean {
  return playerWith(room, player)?.closable === true;
}

/** Whether this member could have a computer's seat that nobody else was dealt in to. */
export function hasSpareBot(room: RoomPart, member: string | null): boolean {
  const promised = room.people.filter(({ dealtIn }) => dealtIn).map(({ id }) => id);
  const isSpokenFor = room.dealInProblem !== null && promised.length > 0;
  return (
    room.seats.some(({ bot }) => bot) && (!isSpokenFor || promised.some((id) => id === member))
  );
}
