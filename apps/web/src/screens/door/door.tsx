import { t } from '@kings-corner/messages';
import type { RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { useElapsed } from '../../base/browser/hooks.ts';
import { useIsPrerendered } from '../../base/browser/hydration.ts';
import { usePreferences } from '../../base/session/preferences.ts';
import { type Trouble, useRoomState } from '../../base/session/room.ts';
import { useDeviceSeats } from '../../base/session/seats.ts';
import { tabSeatAt } from '../../base/session/tab-seats.ts';
import { onDemand } from '../../base/ui/on-demand.tsx';
import { Waiting } from '../../base/ui/waiting.tsx';
import { HomeLink, MessagePage } from '../../parts/frame/message-page.tsx';
import { useEntry } from './entry.ts';
import { Welcome } from './welcome.tsx';

const LONG_WAIT_MS = 2000;

// Most visitors never see these, and so do not wait for them.
const Detour = onDemand(async () => (await import('./detours.tsx')).Detour);
const LockedScreen = onDemand(async () => (await import('./detours.tsx')).LockedScreen);
export const Invited = onDemand(async () => (await import('./invited.tsx')).Invited, 'door');

/** The refusals that leave a way in, and so belong to the door. */
export function isLockedOut(refused: Trouble | null): boolean {
  return refused === 'locked' || refused === 'put-out';
}

/** An installed page has no Back button, so a long wait needs a way out. */
function Finding(): ReactNode {
  if (!useElapsed(true, LONG_WAIT_MS)) return <Waiting text={t('door.finding')} />;
  return (
    <MessagePage title={t('door.finding')}>
      <HomeLink />
    </MessagePage>
  );
}

/** What an invite opens, for anyone who is not a member in this tab. */
export function Door({ code, room }: { code: string; room: RoomPart | null }): ReactNode {
  const isLocked = useRoomState(({ refused }) => isLockedOut(refused));
  const isAnswered = useRoomState(({ known }) => known !== null) || isLocked;
  const all = useDeviceSeats(code) ?? [];
  const entry = useEntry(code, room, all);
  const hasName = usePreferences(({ name }) => name !== '');
  const hasHash = !useIsPrerendered() && location.hash !== '';
  const { as, link, newcomer } = tabSeatAt(code);
  const visit = { code, room, seats: all.filter(({ standing }) => standing !== 'former'), entry };

  // Nobody who may be about to be seated is shown a form first.
  const mayHaveSeat = hasName || Boolean(as ?? link) || hasHash;
  if (!isAnswered && mayHaveSeat && !newcomer) return <Finding />;
  if (isLocked || room?.displaced || room?.claim?.yours || entry.namesake) {
    return <Detour {...visit} />;
  }
  return <Welcome {...visit} />;
}

/** A shared screen has nothing to fill in. */
export function ScreenDoor({ code }: { code: string }): ReactNode {
  const isLocked = useRoomState(({ refused }) => isLockedOut(refused));
  return isLocked ? <LockedScreen code={code} /> : <Waiting text={t('ui.loading')} />;
}
