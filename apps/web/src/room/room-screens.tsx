import type { RoomPart } from '@kings-corner/protocol';
import { lazy, type ReactNode, useEffect } from 'react';
import { useScene } from '../connection/scene.ts';
import { alertPlayer } from '../frame/alerts.ts';
import { SafetyNet } from '../frame/safety-net.tsx';
import { showReview, showSheet, useSheet } from '../frame/sheet.ts';
import { Lobby } from '../lobby/lobby.tsx';
import { isHost } from '../people/roles.ts';
import { TableScreen } from '../table/table-screen.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Sheet } from './sheets/sheets.tsx';

// The review needs the server anyway, so it can wait until it is asked for.
const StoredGame = lazy(async () => ({
  default: (await import('../review/stored-game.tsx')).StoredGame,
}));

/** What a member or a shared screen sees: the lobby or the table, and whatever lies over it. */
export function RoomScreens({ room }: { room: RoomPart }): ReactNode {
  const scene = useScene(room);
  const { name, review } = useSheet();
  const claimToAnswer = isHost(room) && room.claim?.id;

  useEffect(() => () => useSheet.setState(useSheet.getInitialState()), []);
  useEffect(() => {
    if (!scene && name === 'scores') showSheet(null);
  }, [scene, name]);
  useEffect(() => {
    if (claimToAnswer) alertPlayer();
  }, [claimToAnswer]);

  return (
    <>
      {scene ? <TableScreen scene={scene} /> : <Lobby room={room} />}
      {name && <Sheet name={name} room={room} scene={scene} />}
      {review && (
        <Dialog title="Review" size="full" onClose={() => showReview(null)}>
          <SafetyNet>
            <StoredGame code={room.code} {...review} />
          </SafetyNet>
        </Dialog>
      )}
    </>
  );
}
