import { t } from '@kings-corner/messages';
import { type RoomPart, seatOf } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { useRoomState } from '../base/session/room.ts';
import { Countdown } from '../base/ui/countdown.tsx';
import { Notice } from '../base/ui/notice.tsx';
import { useOverlay } from '../parts/frame/overlay.ts';
import { requestNotice } from '../parts/people/game-notice.tsx';

/** What must not be missed by someone whose table is behind a dialog. */
export function UrgentNews({ room }: { room: RoomPart }): ReactNode {
  const isOwnTurn = useRoomState(({ known }) => known?.play?.turn === (seatOf(room) ?? -1));
  const endsAt = useRoomState(({ turnEndsAt }) => turnEndsAt);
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
