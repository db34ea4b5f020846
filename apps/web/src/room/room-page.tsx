import { t } from '@kings-corner/messages';
import { type RoomPart, seatOf } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { useElapsed } from '../browser/hooks.ts';
import { useOpenTable } from '../connection/identity.ts';
import { useConnection, useTrouble } from '../connection/store.ts';
import { Door, isLockedOut, ScreenDoor } from '../door/door.tsx';
import { Refused } from '../door/refused.tsx';
import { onDemand } from '../frame/on-demand.tsx';
import { Banner, useOutage } from '../frame/outage.tsx';
import { useOverlay } from '../frame/overlay.ts';
import { ClaimNotice } from '../people/claim-notice.tsx';
import { Countdown } from '../ui/countdown.tsx';
import { DialogNews } from '../ui/dialog.tsx';
import { Notice } from '../ui/notice.tsx';
import { troubleText } from '../words/troubles.ts';
import './room.css';

const TROUBLE_MS = 7000;

export const RoomScreens = onDemand(
  async () => (await import('./room-screens.tsx')).RoomScreens,
  'table',
);

/** What has just gone wrong. */
function useTroubleText(): string | null {
  const trouble = useTrouble(({ latest }) => latest);
  const isOld = useElapsed(trouble, TROUBLE_MS);
  return trouble && !isOld ? troubleText(trouble.code) : null;
}

/** What must not be missed by someone whose table is behind a dialog. */
function UrgentNews({ room }: { room: RoomPart }): ReactNode {
  const isOwnTurn = useConnection(({ known }) => known?.play?.turn === (seatOf(room) ?? -1));
  const endsAt = useConnection(({ turnEndsAt }) => turnEndsAt);
  const isCovered = useOverlay(({ name, review }) => name !== null || review !== null);
  return (
    <div aria-live="polite">
      <ClaimNotice room={room} />
      {isOwnTurn && (endsAt !== null || isCovered) && (
        <Notice text={t('ui.yourTurn')}>{endsAt !== null && <Countdown endsAt={endsAt} />}</Notice>
      )}
    </div>
  );
}

/** One link is the door, the lobby or the table, by who opens it and when. */
export function RoomPage({
  code,
  isSharedScreen,
}: {
  code: string;
  isSharedScreen: boolean;
}): ReactNode {
  useOpenTable(code, isSharedScreen);
  const room = useConnection(({ known, refused }) =>
    known?.room.code === code && !refused ? known.room : null,
  );
  const refused = useConnection((state) => state.refused);
  const banner = <Banner outage={useOutage()} text={useTroubleText()} />;
  if (refused && !isLockedOut(refused)) return <Refused code={refused} />;
  const news = (
    <>
      {banner}
      {room && <UrgentNews room={room} />}
    </>
  );
  return (
    <DialogNews value={news}>
      {room && (room.you || isSharedScreen) ? (
        <RoomScreens room={room} />
      ) : isSharedScreen ? (
        <ScreenDoor code={code} />
      ) : (
        <Door code={code} room={room} />
      )}
      {banner}
    </DialogNews>
  );
}
