import type { RoomPart } from '@kings-corner/protocol';

export function isHost({ host, you }: RoomPart): boolean {
  return you !== null && host === you;
}

export function isSeated({ seats }: RoomPart, id: string | null): boolean {
  return seats.some((seat) => seat.id === id);
}
