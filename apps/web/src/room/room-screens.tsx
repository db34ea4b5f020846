import { t } from '@kings-corner/messages';
import { isHost, type RoomPart } from '@kings-corner/protocol';
import { type ReactNode, useEffect } from 'react';
import { useLanguageTag, useWakeLock } from '../browser/hooks.ts';
import { useScene } from '../connection/scene.ts';
import { alertPlayer } from '../frame/alerts.ts';
import { onDemand } from '../frame/on-demand.tsx';
import { showOverlay, showReview, useOverlay } from '../frame/overlay.ts';
import { SafetyNet } from '../frame/safety-net.tsx';
import { Lobby } from '../lobby/lobby.tsx';
import { HowToPlay } from '../rules/how-to-play-button.tsx';
import { TableScreen } from '../table/table-screen.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Overlay } from './overlays/overlay.tsx';

// The review needs the server anyway, so it can wait until it is asked for.
const StoredGame = onDemand(async () => (await import('../review/stored-game.tsx')).StoredGame);

/** What a member or a shared screen sees: the lobby or the table, and whatever lies over it. */
export function RoomScreens({ room }: { room: RoomPart }): ReactNode {
  const scene = useScene(room);
  // The table keeps words that it has worked out, so another language draws it afresh.
  const language = useLanguageTag();
  const { name, review } = useOverlay();
  const claimToAnswer = isHost(room) && room.claim?.id;

  useWakeLock();
  // Fetched now, so that it is here in an outage.
  useEffect(() => void HowToPlay.fetch(), []);
  useEffect(() => () => useOverlay.setState(useOverlay.getInitialState()), []);
  useEffect(() => {
    if (!scene && name === 'scores') showOverlay(null);
  }, [scene, name]);
  useEffect(() => {
    if (claimToAnswer) alertPlayer();
  }, [claimToAnswer]);

  return (
    <>
      {scene ? <TableScreen key={language} scene={scene} /> : <Lobby room={room} />}
      {name && <Overlay name={name} room={room} scene={scene} />}
      {review && (
        <Dialog title={t('menu.review')} size="full" onClose={() => showReview(null)}>
          <SafetyNet>
            <StoredGame code={room.code} {...review} />
          </SafetyNet>
        </Dialog>
      )}
    </>
  );
}
