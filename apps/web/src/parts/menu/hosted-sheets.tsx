import type { RoomPart } from '@kings-corner/protocol';
import { createElement, type ReactNode } from 'react';
import type { Scene } from '../../base/session/scene.ts';
import { onDemand } from '../../base/ui/on-demand.tsx';
import type { OverlayName } from '../frame/overlay.ts';
import { Sheets } from './sheets.tsx';

const Menu = onDemand(async () => (await import('./menu.tsx')).HostedMenu);
const Stop = onDemand(async () => (await import('./stop.tsx')).Stop);
const People = onDemand(async () => (await import('./people.tsx')).People);
const RoomSettings = onDemand(async () => (await import('./room-settings.tsx')).RoomSettings);
const Display = onDemand(async () => (await import('./display.tsx')).Display);
const Invite = onDemand(async () => (await import('../invite/invite.tsx')).Invite);
const Scores = onDemand(async () => (await import('../scores/scores.tsx')).Scores);
const Talk = onDemand(async () => (await import('./talk-sheet.tsx')).TalkSheet);

export function fetchSheets(): Promise<unknown> {
  const sheets = [Menu, Stop, People, RoomSettings, Display, Invite, Scores, Talk];
  return Promise.all(sheets.map((sheet) => sheet.fetch()));
}

// These need the server anyway, so they can wait until they are asked for.
const Device = onDemand(async () => (await import('./device.tsx')).Device);
const InviteByName = onDemand(async () => (await import('../invite/by-name.tsx')).InviteByName);
const Plan = onDemand(async () => (await import('../game-night/plan.tsx')).Plan);
const SeatLink = onDemand(async () => (await import('./seat-link.tsx')).SeatLink);
const History = onDemand(async () => (await import('./history.tsx')).History);
const StoredGame = onDemand(async () => (await import('../replay/stored-game.tsx')).StoredGame);

interface SheetProps {
  room: RoomPart;
  scene: Scene | null;
}

const CONTENTS: Record<OverlayName, (props: SheetProps) => ReactNode> = {
  menu: Menu,
  talk: Talk,
  scores: ({ scene }) => scene && <Scores scene={scene} />,
  people: People,
  invite: Invite,
  inviteByName: InviteByName,
  settings: RoomSettings,
  plan: Plan,
  display: Display,
  stop: Stop,
  device: Device,
  seatLink: SeatLink,
  history: History,
};

export function HostedSheets(props: SheetProps): ReactNode {
  return (
    <Sheets
      sheet={(name) => createElement(CONTENTS[name], props)}
      review={({ game, ...opening }) => (
        <StoredGame source={{ code: props.room.code, game }} {...opening} />
      )}
    />
  );
}
