import { t } from '@kings-corner/messages';
import { isOffered, type RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { useRoom } from '../../base/session/room.ts';
import { DangerRow } from '../../base/ui/danger-row.tsx';
import { personName } from '../../base/words/people.ts';

interface EndLinksProps {
  room: RoomPart;
  member: string;
  onEnded: () => void;
}

/** Revokes a member's seat links, for the member or the owner. */
export function EndLinks({ room, member, onEnded }: EndLinksProps): ReactNode {
  const { ask } = useRoom();
  if (!isOffered(room, 'endLinks', { member })) return null;
  const whose = { isYou: member === room.you, name: personName(room, member) };
  return (
    <DangerRow
      icon="lock"
      label={t('people.endLinks.label', { isYou: whose.isYou })}
      title={t('people.endLinks.title', whose)}
      text={t('people.endLinks.text', { isYou: whose.isYou })}
      yes={t('people.endLinks.yes')}
      onYes={async () => (await ask('endLinks', { member })) && onEnded()}
    />
  );
}
