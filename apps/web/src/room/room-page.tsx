import type { RoomPart } from '@kings-corner/protocol';
import { lazy, type ReactNode, Suspense, useEffect, useMemo } from 'react';
import { previewOf } from '../connection/preview.ts';
import { useConnection } from '../connection/store.ts';
import { Door } from '../door/door.tsx';
import { Refused } from '../door/refused.tsx';
import { Lobby } from '../lobby/lobby.tsx';
import type { Scene } from '../table/scene.ts';
import { TableScreen } from '../table/table-screen.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { castOf } from '../words/people.ts';
import { Banner } from './banner.tsx';
import { showReview, useSheet } from './sheet.ts';
import { useOpenTable } from './use-identity.ts';
import './room.css';

const Sheet = lazy(async () => ({ default: (await import('./sheets/sheets.tsx')).Sheet }));
const StoredGame = lazy(async () => ({
  default: (await import('../review/stored-game.tsx')).StoredGame,
}));

function useScene(room: RoomPart, isSharedScreen: boolean): Scene | null {
  const play = useConnection(({ table }) => table?.play ?? null);
  const pending = useConnection((state) => state.pending);
  return useMemo(() => {
    // A shared screen shows no hand, even if a player's own browser opened it.
    const seen =
      isSharedScreen && play
        ? { room: { ...room, you: null }, play: { ...play, hand: '' } }
        : { room, play };
    const view = previewOf(seen, pending);
    return (
      view && room.game && { room: seen.room, game: room.game, view, cast: castOf(room, view.seat) }
    );
  }, [room, play, pending, isSharedScreen]);
}

function Room({ room, isSharedScreen }: { room: RoomPart; isSharedScreen: boolean }): ReactNode {
  const scene = useScene(room, isSharedScreen);
  const { name, review } = useSheet();
  useEffect(() => () => useSheet.setState(useSheet.getInitialState()), []);
  return (
    <>
      {scene ? (
        <TableScreen scene={scene} isSharedScreen={isSharedScreen} />
      ) : (
        <Lobby room={room} isSharedScreen={isSharedScreen} />
      )}
      <Suspense>{name && <Sheet name={name} room={room} scene={scene} />}</Suspense>
      {review && (
        <Dialog title="Review" size="full" onClose={() => showReview(null)}>
          <StoredGame code={room.code} {...review} />
        </Dialog>
      )}
    </>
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
  useOpenTable(code);
  const room = useConnection(({ table }) => (table?.room.code === code ? table.room : null));
  const refused = useConnection((state) => state.refused);
  if (refused) return <Refused code={refused} />;
  return (
    <>
      {room && (room.you || isSharedScreen) ? (
        <Room room={room} isSharedScreen={isSharedScreen} />
      ) : (
        <Door code={code} room={room} />
      )}
      <Banner />
    </>
  );
}
