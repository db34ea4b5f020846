import { t } from '@kings-corner/messages';
import { isOffered, type RoomPart } from '@kings-corner/protocol';
import { type ReactNode, use, useEffect, useMemo } from 'react';
import { useLanguageTag } from '../base/browser/hooks.ts';
import { useWakeLock } from '../base/browser/wake-lock.ts';
import { useRoomState } from '../base/session/room.ts';
import { sceneOf } from '../base/session/scene.ts';
import { Dialog, DialogNews } from '../base/ui/dialog.tsx';
import { onDemand } from '../base/ui/on-demand.tsx';
import { SafetyNet } from '../base/ui/safety-net.tsx';
import { alertPlayer } from '../parts/frame/alerts.ts';
import { showOverlay, showReview, useOverlay } from '../parts/frame/overlay.ts';
import { fetchSheets, Overlay } from '../parts/menu/overlay.tsx';
import { StillThere } from '../parts/people/still-there.tsx';
import { HowToPlay } from '../parts/rules/how-to-play-button.tsx';
import { useVisit } from '../screens/table/slow/visits.ts';
import { TableScreen } from '../screens/table/table-screen.tsx';
import { UrgentNews } from './urgent-news.tsx';
import '../parts/menu/menu.css';

export const Lobby = onDemand(
  async () => (await import('../screens/lobby/lobby.tsx')).Lobby,
  'table',
);

const SlowRoom = onDemand(
  async () => (await import('../screens/table/slow/slow-room.tsx')).SlowRoom,
);

// The review needs the server anyway, so it can wait until it is asked for.
const StoredGame = onDemand(
  async () => (await import('../parts/replay/stored-game.tsx')).StoredGame,
);

/** What a member or a shared screen sees: the lobby or the table, and whatever lies over it. */
export function RoomScreens({ room }: { room: RoomPart }): ReactNode {
  const play = useRoomState(({ known }) => known?.play ?? null);
  const pending = useRoomState((state) => state.pending);
  const scene = useMemo(() => sceneOf(room, play, pending), [room, play, pending]);
  // The table keeps words that it has worked out, so another language draws it afresh.
  const language = useLanguageTag();
  const { name, review } = useOverlay();
  const isSlow = room.settings.slow && room.you !== null;
  const visit = useVisit(isSlow);
  const lobby = <Lobby room={room} />;
  const claim = room.claim?.id;
  const toAnswer = isOffered(room, 'answerClaim', { claim, agree: true })
    ? claim
    : room.you && room.knocks[0]?.id;
  const news = (
    <>
      {use(DialogNews)}
      <UrgentNews room={room} />
    </>
  );

  useWakeLock(!isSlow);
  // Fetched now, so that they are here in an outage.
  useEffect(() => void Promise.all([HowToPlay.fetch(), fetchSheets()]), []);
  useEffect(() => () => useOverlay.setState(useOverlay.getInitialState()), []);
  useEffect(() => {
    if (!scene && name === 'scores') showOverlay(null);
  }, [scene, name]);
  useEffect(() => {
    if (toAnswer) alertPlayer();
  }, [toAnswer]);

  return (
    <DialogNews value={news}>
      {isSlow && (scene || room.unseen.length > 0) ? (
        <SlowRoom key={language} room={room} scene={scene} visit={visit} lobby={lobby} />
      ) : scene ? (
        <TableScreen key={language} scene={scene} />
      ) : (
        lobby
      )}
      {name && <Overlay name={name} room={room} scene={scene} />}
      {review && (
        <Dialog title={t('menu.review')} size="full" onClose={() => showReview(null)}>
          <SafetyNet>
            <StoredGame
              source={{ code: room.code, game: review.game }}
              round={review.round}
              seat={review.seat}
            />
          </SafetyNet>
        </Dialog>
      )}
      <StillThere room={room} />
    </DialogNews>
  );
}
