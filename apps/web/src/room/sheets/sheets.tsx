import type { RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import type { Scene } from '../../connection/scene.ts';
import { type SheetName, showSheet } from '../../frame/sheet.ts';
import { Invite } from '../../invite/invite.tsx';
import { ScoreSheet } from '../../results/score-sheet.tsx';
import { Log } from '../../table/log.tsx';
import { Chat } from '../../talk/chat.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Device } from './device.tsx';
import { Display } from './display.tsx';
import { History } from './history.tsx';
import { Menu, SHEET_TITLES } from './menu.tsx';
import { People } from './people.tsx';
import { TableSettings } from './table-settings.tsx';

interface SheetProps {
  room: RoomPart;
  scene: Scene | null;
}

function close(): void {
  showSheet(null);
}

function Talk({ room, scene }: SheetProps): ReactNode {
  return (
    <>
      {scene && <Log scene={scene} />}
      <Chat room={room} onReact={close} />
    </>
  );
}

const SHEETS: Record<SheetName, (props: SheetProps) => ReactNode> = {
  menu: Menu,
  talk: Talk,
  scores: ({ scene }) => scene && <ScoreSheet scene={scene} />,
  people: People,
  invite: Invite,
  settings: TableSettings,
  display: Display,
  device: Device,
  history: History,
};

export function Sheet({ name, ...props }: SheetProps & { name: SheetName }): ReactNode {
  const Content = SHEETS[name];
  return (
    <Dialog key={name} title={SHEET_TITLES[name]} onClose={close}>
      <Content {...props} />
    </Dialog>
  );
}
