import { isOffered, isSeated, isUnderWay, type RoomPart } from '@kings-corner/protocol';

/** What becomes of a member's seat in the game under way, if they go now. */
export function seatFate(room: RoomPart, member: string): 'none' | 'closes' | 'computer' {
  if (!isUnderWay(room) || !isSeated(room, member)) return 'none';
  return isOffered(room, 'remove', { member, closeSeat: true }) ? 'closes' : 'computer';
}
