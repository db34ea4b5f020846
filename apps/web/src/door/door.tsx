import { t } from '@kings-corner/messages';
import type { RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { useElapsed } from '../browser/hooks.ts';
import { useSeatsLookedUp } from '../connection/identity.ts';
import { type Trouble, useConnection } from '../connection/store.ts';
import { HomeLink, MessagePage } from '../frame/message-page.tsx';
import { onDemand } from '../frame/on-demand.tsx';
import { identitiesAt, isHeld, tabSecret, useIdentities } from '../memory/identities.ts';
import { Waiting } from '../ui/waiting.tsx';
import { useEntry } from './entry.ts';
import { Welcome } from './welcome.tsx';

const LONG_WAIT_MS = 2000;

// Most visitors never see these, and so do not wait for them.
const Detour = onDemand(async () => (await import('./detours.tsx')).Detour);
const LockedScreen = onDemand(async () => (await import('./detours.tsx')).LockedScreen);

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
  const isLocked = useConnection(({ refused }) => isLockedOut(refused));
  const isLookedUp = useSeatsLookedUp(code);
  const seats = useIdentities().all.filter((one) => one.code === code && isHeld(one));
  const entry = useEntry(code, isLookedUp ? room : null, seats);
  const hasBeenHere =
    tabSecret(code) !== null || identitiesAt(code).length > 0 || location.hash !== '';
  const visit = { code, room, seats, entry };

  const isSettled = (room !== null || isLocked) && isLookedUp;
  // Nobody who is about to be seated is shown a form first.
  if (!isSettled && (hasBeenHere || isLocked)) return <Finding />;
  if (isLocked || room?.displaced || room?.claim?.yours || entry.namesake) {
    return <Detour {...visit} />;
  }
  return <Welcome {...visit} />;
}

/** A shared screen has nothing to fill in. */
export function ScreenDoor({ code }: { code: string }): ReactNode {
  const isLocked = useConnection(({ refused }) => isLockedOut(refused));
  return isLocked ? <LockedScreen code={code} /> : <Waiting text={t('ui.loading')} />;
}
