// Text about a member's chances of a seat, or their permissions as host.
import { t } from '@kings-corner/messages';
import { isHost, memberWith, type RoomPart } from '@kings-corner/protocol';
import { personName, seatHolder } from '../../base/words/people.ts';

export function prospects(room: RoomPart): string {
  const own = memberWith(room, room.you);
  if (!own) return t('people.prospects.watching');
  if (own.wantsSeat) return t('people.prospects.asked', { name: seatHolder(room, own.wantsSeat) });
  if (own.dealtIn) return t('people.prospects.nextRound');
  if (room.next?.seats.includes(own.id)) return t('people.prospects.nextGame');
  const place = room.next ? room.next.sittingOut.indexOf(own.id) + 1 : own.placeInLine;
  if (!place) return t('people.prospects.watching');
  return room.host && !room.dealInProblem
    ? t('people.prospects.upToHost', { name: personName(room, room.host) })
    : t('people.prospects.inLine', { place });
}

/** What a host who is not the owner should know of their powers. */
export function standByText(room: RoomPart): string | null {
  if (!isHost(room) || room.you === room.owner) return null;
  return t('menu.standBy', { name: personName(room, room.owner) });
}
