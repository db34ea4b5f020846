import { t } from '@kings-corner/messages';
import type { Announcement, RoomPart } from '@kings-corner/protocol';
import { personName } from './people.ts';

export function announcementText(room: RoomPart, { deed, by, about }: Announcement): string {
  const name = by?.name ?? t('names.someone');
  const isYou = room.you !== null && about === personName(room, room.you);
  const other = about ?? t('names.someone');
  switch (deed) {
    case 'claim':
      return by
        ? t('notices.deed.claim', { name, other })
        : t('notices.deed.claimByItself', { other });
    case 'letIn':
      return about === null
        ? t('notices.deed.letScreenIn', { name })
        : t('notices.deed.letIn', { name, other });
    case 'operatorUnlock':
      return t('notices.deed.operatorUnlock');
    case 'endLinks':
      return t('notices.deed.endLinks', { name, other, isOwn: name === other });
    case 'remove':
    case 'invite':
    case 'giveSeat':
    case 'shareDevice':
    case 'helpMe':
      return t(`notices.deed.${deed}`, { name, other });
    case 'handOver':
    case 'dealIn':
    case 'vouch':
      return t(`notices.deed.${deed}`, { name, other, isYou });
    default:
      return t(`notices.deed.${deed}`, { name });
  }
}
