import type { RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import type { Scene } from '../../base/session/scene.ts';
import { showOverlay } from '../frame/overlay.ts';
import { Log } from '../log/log.tsx';
import { Chat } from '../talk/chat.tsx';

/** The log and the chat, where no panel shows them. A reaction or a phrase closes it. */
export function TalkSheet({ room, scene }: { room: RoomPart; scene: Scene | null }): ReactNode {
  return (
    <>
      {scene && <Log scene={scene} />}
      <Chat room={room} showsPhrases onQuickSay={() => showOverlay(null)} />
    </>
  );
}
