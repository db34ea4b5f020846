import { t } from '@kings-corner/messages';
import type { RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import type { Scene } from '../../connection/scene.ts';
import { type OverlayName, showOverlay } from '../../frame/overlay.ts';
import { Invite } from '../../invite/invite.tsx';
import { ScoreSheet } from '../../results/score-sheet.tsx';
import { Log } from '../../table/log.tsx';
import { Chat } from '../../talk/chat.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Device } from './device.tsx';
import { Display } from './display.tsx';
import { History } from './history.tsx';
import { Menu } from './menu.tsx';
import { People } from './people.tsx';
import { RoomSettings } from './room-settings.tsx';

interface OverlayProps {
  room: RoomPart;
  scene: Scene | null;
}

function close(): void {
  showOverlay(null);
}

function Talk({ room, scene }: OverlayProps): ReactNode {
  return (
    <>
      {scene && <Log scene={scene} />}
      <Chat room={room} onReact={close} />
    </>
  );
}

const CONTENTS: Record<OverlayName, (props: OverlayProps) => ReactNode> = {
  menu: Menu,
  talk: Talk,
  scores: ({ scene }) => scene && <ScoreSheet scene={scene} />,
  people: People,
  invite: Invite,
  settings: RoomSettings,
  display: Display,
  device: Device,
  history: History,
};

export function Overlay({ name, ...props }: OverlayProps & { name: OverlayName }): ReactNode {
  const Content = CONTENTS[name];
  return (
    <Dialog key={name} title={t(`menu.title.${name}`)} onClose={close}>
      <Content {...props} />
    </Dialog>
  );
}
