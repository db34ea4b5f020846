import { t } from '@kings-corner/messages';
import { type ReactNode, useState } from 'react';
import { useOpenTable } from '../base/session/opening.ts';
import { useRoomState } from '../base/session/room.ts';
import { DialogNews } from '../base/ui/dialog.tsx';
import { onDemand } from '../base/ui/on-demand.tsx';
import { HomeLink, MessagePage } from '../parts/frame/message-page.tsx';
import { Banner, useOutage, useTroubleText } from '../parts/frame/outage.tsx';
import { Door, Invited, isLockedOut, ScreenDoor } from '../screens/door/door.tsx';
import { Refused } from '../screens/door/refused.tsx';

export const RoomScreens = onDemand(
  async () => (await import('./room-screens.tsx')).RoomScreens,
  'table',
);

/** One link is the door, the lobby or the table, by who opens it and when. */
export function RoomPage({
  code,
  isSharedScreen,
}: {
  code: string;
  isSharedScreen: boolean;
}): ReactNode {
  useOpenTable(code, isSharedScreen);
  const room = useRoomState(({ known, refused }) =>
    known?.room.code === code && !refused ? known.room : null,
  );
  const refused = useRoomState((state) => state.refused);
  const wasHere = useRoomState(({ known }) => known?.room.code === code);
  const [hasEntered, setEntered] = useState(false);
  const isAtDoor = useRoomState(({ isInvited }) => isInvited) && !hasEntered;
  // What one person typed at the door is not for the next.
  const newcomer = useRoomState(({ wanted }) => wanted?.secret);
  const banner = <Banner outage={useOutage()} text={useTroubleText()} />;
  const isAtTable = room?.game && (room.you ? !isAtDoor : isSharedScreen);
  if (refused === 'unknown-table' && wasHere) {
    return (
      <MessagePage title={t('door.deleted')}>
        <HomeLink />
      </MessagePage>
    );
  }
  if (refused && !isLockedOut(refused)) return <Refused code={refused} />;
  return (
    <DialogNews value={banner}>
      {room?.you && isAtDoor ? (
        <Invited room={room} onEnter={() => setEntered(true)} />
      ) : room && (room.you || isSharedScreen) ? (
        <RoomScreens room={room} />
      ) : isSharedScreen ? (
        <ScreenDoor code={code} />
      ) : (
        <Door key={newcomer} code={code} room={room} />
      )}
      {!isAtTable && banner}
    </DialogNews>
  );
}
