// A screen has one place for a notice, and the most pressing gets it.
import { isSeated, type RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { isOwnTurn, type Scene } from '../../base/session/scene.ts';
import { useCutNotice } from './notices/cut.tsx';
import { askedNotice, awayNotice, pauseNotice, stillThereNotice } from './notices/holdups.tsx';
import { claimNotice, knockNotice, seatRequestNotice } from './notices/requests.tsx';
import { useDealInNotice, watchingNotice } from './notices/seats.tsx';
import { useNewsNotice } from './notices/use-news.tsx';

/** Someone is waiting for an answer. */
export function requestNotice(room: RoomPart): ReactNode {
  return claimNotice(room) ?? knockNotice(room) ?? seatRequestNotice(room);
}

export function LobbyNotice({ room }: { room: RoomPart }): ReactNode {
  const news = useNewsNotice(room);
  return requestNotice(room) ?? news ?? askedNotice(room);
}

export function GameNotice({ scene, fallback }: { scene: Scene; fallback?: ReactNode }): ReactNode {
  const { room, game, view } = scene;
  const news = useNewsNotice(room, {
    isOnTurn: isOwnTurn(view),
    isCurtained: view.seat === null && isSeated(room, room.you),
  });
  const dealIn = useDealInNotice(room);
  const cut = useCutNotice(scene);
  const awaited = room.seats.filter(({ ready }, seat) =>
    game.result ? !ready : seat === view.turn,
  );
  return (
    requestNotice(room) ??
    stillThereNotice(room) ??
    pauseNotice(room) ??
    awayNotice(room, awaited) ??
    dealIn ??
    news ??
    watchingNotice(room) ??
    fallback ??
    cut
  );
}
