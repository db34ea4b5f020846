import { memberWith, type RoomPart } from '@kings-corner/protocol';
import { useStored } from '../../../base/browser/use-stored.ts';
import { companies } from '../../../base/session/tab-seats.ts';

/** The ids of the tab's member, and of the others at it who still share the device. */
export function useCompany(room: RoomPart): string[] {
  const kept = useStored(companies, (all) => all[room.code]?.members);
  const member = memberWith(room, room.you);
  return member ? [member.id, ...member.sharesWith.filter((id) => kept?.includes(id))] : [];
}
