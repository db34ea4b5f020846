import { t } from '@kings-corner/messages';
import type { RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { CopyLink } from '../../base/ui/copy-link.tsx';

/** The family's video call. Another member typed the address, so it is shown and never followed. */
export function CallLink({ room: { call } }: { room: RoomPart }): ReactNode {
  return call && <CopyLink label={t('invite.call')} link={call} />;
}
