import { t } from '@kings-corner/messages';
import { type RoomPart, seatOf } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { useElapsed } from '../browser/hooks.ts';
import { useOpenTable } from '../connection/identity.ts';
import { useConnection } from '../connection/store.ts';
import { Door } from '../door/door.tsx';
import { Refused } from '../door/refused.tsx';
import { useOverlay } from '../frame/overlay.ts';
import { ClaimNotice } from '../people/claim-notice.tsx';
import { Countdown } from '../ui/countdown.tsx';
import { DialogNews } from '../ui/dialog.tsx';
import { Notice } from '../ui/notice.tsx';
import { withAllMessages } from '../words/language.ts';
import { troubleText } from '../words/troubles.ts';
import type { RoomScreens } from './room-screens.tsx';
import './room.css';

const TROUBLE_MS = 7000;
/** A break shorter than this is not worth a word. */
const BREAK_MS = 800;

/** What has just gone wrong, or that the page is reconnecting. */
function useTroubleText(): string | null {
  const trouble = useConnection((state) => state.trouble);
  const isCut = useConnection(
    ({ status, known, refused }) => status !== 'open' && known !== null && !refused,
  );
  const isOld = useElapsed(trouble, TROUBLE_MS);
  if (useElapsed(isCut, BREAK_MS) && isCut) return t('troubles.reconnecting');
  return trouble && !isOld ? troubleText(trouble.code) : null;
}

function Banner({ text }: { text: string | null }): ReactNode {
  return <div aria-live="assertive">{text && <p className="banner">{text}</p>}</div>;
}

// Not `lazy`, which holds a screen back for a moment even when its script has arrived.
const useScreens = create<{ Screens?: typeof RoomScreens; failure?: unknown }>(() => ({}));

/** Called once the first screen is drawn, so that the rest is here before any outage. */
export function fetchRoomScreens(): void {
  withAllMessages(import('./room-screens.tsx')).then(
    (screens) => useScreens.setState({ Screens: screens.RoomScreens }),
    (failure: unknown) => useScreens.setState({ failure }),
  );
}

function Room({ room }: { room: RoomPart }): ReactNode {
  const { Screens, failure } = useScreens();
  if (failure) throw failure;
  return Screens && <Screens room={room} />;
}

/** What must not be missed by someone whose table is behind a dialog. */
function UrgentNews({ room }: { room: RoomPart }): ReactNode {
  const isOwnTurn = useConnection(({ known }) => known?.play?.turn === (seatOf(room) ?? -1));
  const endsAt = useConnection(({ turnEndsAt }) => turnEndsAt);
  const isReviewing = useOverlay(({ review }) => review !== null);
  return (
    <div aria-live="polite">
      <ClaimNotice room={room} />
      {isOwnTurn && (endsAt !== null || isReviewing) && (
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
  const room = useConnection(({ known }) => (known?.room.code === code ? known.room : null));
  const refused = useConnection((state) => state.refused);
  const banner = <Banner text={useTroubleText()} />;
  if (refused) return <Refused code={refused} />;
  const news = (
    <>
      {banner}
      {room && <UrgentNews room={room} />}
    </>
  );
  return (
    <DialogNews value={news}>
      {room && (room.you || isSharedScreen) ? (
        <Room room={room} />
      ) : (
        <Door code={code} room={room} />
      )}
      {banner}
    </DialogNews>
  );
}
