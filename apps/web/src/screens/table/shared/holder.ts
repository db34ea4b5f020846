import { isSeated, isUnderWay, type RoomPart } from '@kings-corner/protocol';

/** Who should have the device while no turn calls for anyone. Undefined leaves it where it is. */
function usualHolder(room: RoomPart, members: readonly string[]): string | null | undefined {
  if (!isUnderWay(room) || room.game?.paused) return room.host;
  const seated = members.filter((id) => isSeated(room, id));
  if (seated.length === 1) return seated[0];
  // Either can ask for the next round, so whoever went out may enjoy it.
  return room.game?.result && seated.length > 0 ? undefined : room.host;
}

/** Which of the members at a device the table needs now, if it needs one more than another. */
export function neededOf(
  room: RoomPart,
  turn: number | null,
  members: readonly string[],
  isPicked: boolean,
): string | undefined {
  const onTurn = turn === null || room.game?.paused ? undefined : room.seats[turn]?.id;
  return [onTurn, room.helping?.helper, isPicked ? undefined : usualHolder(room, members)]
    .flatMap((id) => id ?? [])
    .find((id) => members.includes(id));
}
