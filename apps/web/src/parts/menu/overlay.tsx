import { t } from '@kings-corner/messages';
import type { RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import type { Scene } from '../../base/session/scene.ts';
import { Dialog } from '../../base/ui/dialog.tsx';
import { onDemand } from '../../base/ui/on-demand.tsx';
import { SafetyNet } from '../../base/ui/safety-net.tsx';
import { type OverlayName, showOverlay } from '../frame/overlay.ts';

const Menu = onDemand(async () => (await import('./menu.tsx')).Menu);
const People = onDemand(async () => (await import('./people.tsx')).People);
const RoomSettings = onDemand(async () => (await import('./room-settings.tsx')).RoomSettings);
const Display = onDemand(async () => (await import('./display.tsx')).Display);
const Invite = onDemand(async () => (await import('../invite/invite.tsx')).Invite);
const Scores = onDemand(async () => (await import('../scores/scores.tsx')).Scores);
const Talk = onDemand(async () => (await import('./talk-sheet.tsx')).TalkSheet);

export function fetchSheets(): Promise<unknown> {
  const sheets = [Menu, People, RoomSettings, Display, Invite, Scores, Talk];
  return Promise.all(sheets.map((sheet) => sheet.fetch()));
}

// These need the server anyway, so they can wait until they are asked for.
const Device = onDemand(async () => (await import('./device.tsx')).Device);
const SeatLink = onDemand(async () => (await import('./seat-link.tsx')).SeatLink);
const History = onDemand(async () => (await import('./history.tsx')).History);

interface OverlayProps {
  room: RoomPart;
  scene: Scene | null;
}

function close(): void {
  showOverlay(null);
}

const CONTENTS: Record<OverlayName, (props: OverlayProps) => ReactNode> = {
  menu: Menu,
  talk: Talk,
  scores: ({ scene }) => scene && <Scores scene={scene} />,
  people: People,
  invite: Invite,
  settings: RoomSettings,
  display: Display,
  device: Device,
  seatLink: SeatLink,
  history: History,
};

export function Overlay({ name, ...props }: OverlayProps & { name: OverlayName }): ReactNode {
  const Content = CONTENTS[name];
  return (
    <Dialog key={name} title={t(`menu.title.${name}`)} onClose={close}>
      <SafetyNet>
        <Content {...props} />
      </SafetyNet>
    </Dialog>
  );
}
