import { isOffered, type RoomPart } from '@kings-corner/protocol';
import { type ReactNode, use, useEffect } from 'react';
import { useLanguageTag } from '../base/browser/hooks.ts';
import { useWakeLock } from '../base/browser/wake-lock.ts';
import { type Scene, useScene } from '../base/session/scene.ts';
import { DialogNews } from '../base/ui/dialog.tsx';
import { onDemand } from '../base/ui/on-demand.tsx';
import { alertPlayer } from '../parts/frame/alerts.ts';
import { closeOverlays, showOverlay, useOverlay } from '../parts/frame/overlay.ts';
import { fetchHelpMe } from '../parts/help-me/help-me.tsx';
import { fetchSheets, HostedSheets } from '../parts/menu/hosted-sheets.tsx';
import { StillThere } from '../parts/people/still-there.tsx';
import { HowToPlay } from '../parts/rules/how-to-play-button.tsx';
import { useCompany } from '../screens/table/shared/use-company.ts';
import { useVisit } from '../screens/table/slow/visits.ts';
import { TableScreen } from '../screens/table/table-screen.tsx';
import { Lobby } from './lobby.ts';
import { UrgentNews } from './urgent-news.tsx';

const SlowRoom = onDemand(
  async () => (await import('../screens/table/slow/slow-room.tsx')).SlowRoom,
);

const SharedDevice = onDemand(
  async () => (await import('../screens/table/shared/shared-device.tsx')).SharedDevice,
);

/** What a member or a shared screen sees: the lobby or the table, and whatever lies over it. */
export function RoomScreens({ room }: { room: RoomPart }): ReactNode {
  const scene = useScene(room);
  // The table caches its text, so a change of language remounts it.
  const language = useLanguageTag();
  const name = useOverlay((overlay) => overlay.name);
  const isSlow = room.settings.slow && room.you !== null;
  const visit = useVisit(isSlow);
  const company = useCompany(room);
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
  useEffect(() => void Promise.all([HowToPlay.fetch(), fetchSheets(), fetchHelpMe()]), []);
  useEffect(() => closeOverlays, []);
  useEffect(() => {
    if (!scene && name === 'scores') showOverlay(null);
  }, [scene, name]);
  useEffect(() => {
    if (toAnswer) alertPlayer();
  }, [toAnswer]);

  function screens(seen: Scene | null): ReactNode {
    // Remounted for each viewer, so that nothing shown or spoken to one is left for the next.
    const key = company.length > 1 ? `${language} ${seen?.view.seat}` : language;
    return (
      <>
        {' '}
        {isSlow && (seen || room.unseen.length > 0) ? (
          <SlowRoom key={key} room={room} scene={seen} visit={visit} lobby={lobby} />
        ) : seen ? (
          <TableScreen key={key} scene={seen} />
        ) : (
          lobby
        )}
        <HostedSheets room={room} scene={seen} />
      </>
    );
  }

  return (
    <DialogNews value={news}>
      {company.length > 1 ? (
        <SharedDevice room={room} scene={scene} members={company}>
          {screens}
        </SharedDevice>
      ) : (
        screens(scene)
      )}
      <StillThere room={room} />
    </DialogNews>
  );
}
