import { t } from '@kings-corner/messages';
import { type RoomPart, seatOf } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { useConnection } from '../connection/store.ts';
import { useOverlay } from '../frame/overlay.ts';
import { requestNotice } from '../people/game-notice.tsx';
import { Countdown } from '../ui/countdown.tsx';
import { Notice } from '../ui/notice.tsx';

/** What must not be missed by someone whose table is behind a dialog. */
export function UrgentNews({ room }: { room: RoomPart }): ReactNode {
  const isOwnTurn = useConnection(({ known }) => known?.play?.turn === (seatOf(room) ?? -1));
  const endsAt = useConnection(({ turnEndsAt }) => turnEndsAt);
  const isCovered = useOverlay(({ name, review }) => name !== null || review !== null);
  return (
    <div aria-live="polite">
      {requestNotice(room)}
      {isOwnTurn && (endsAt !== null || isCovered) && (
        <Notice text={t('ui.yourTurn')}>{endsAt !== null && <Countdown endsAt={endsAt} />}</Notice>
      )}
    </div>
  );
}
