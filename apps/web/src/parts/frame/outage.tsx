import { t } from '@kings-corner/messages';
import { type ReactNode, useEffect, useState } from 'react';
import { useElapsed } from '../../base/browser/hooks.ts';
import { baseUrl } from '../../base/browser/page.ts';
import { SIGN_IN_QUERY } from '../../base/browser/sign-in.ts';
import { useRoomState } from '../../base/session/room.ts';
import { Button } from '../../base/ui/button.tsx';
import { troubleText } from '../../base/words/troubles.ts';

/** A shorter outage is not shown. A first connection may take longer. */
const BREAK_MS = 800;
const FIRST_MS = 2000;
const TROUBLE_MS = 7000;

type Cause = 'offline' | 'signedOut';
export type Outage = Cause | 'connecting' | 'reconnecting';

/** A socket is never told why it failed, so this asks by plain HTTP. */
async function findCause(): Promise<Cause | null> {
  try {
    const { type, status, ok, headers } = await fetch(new URL('healthz', baseUrl()), {
      redirect: 'manual',
    });
    // A proxy that wants a sign-in redirects, refuses, or serves its own page.
    const isPage = ok && headers.get('Content-Type')?.includes('html');
    return type === 'opaqueredirect' || status === 401 || status === 403 || isPage
      ? 'signedOut'
      : null;
  } catch {
    return navigator.onLine ? null : 'offline';
  }
}

/** Why the server is out of reach, once it has been so for long enough to notice. */
export function useOutage(): Outage | null {
  const isCut = useRoomState(
    ({ status, refused }) => status !== 'open' && status !== 'idle' && !refused,
  );
  const wasOpen = useRoomState(({ known }) => known !== null);
  const isNoticed = useElapsed(isCut, wasOpen ? BREAK_MS : FIRST_MS) && isCut;
  const breaks = useRoomState((state) => state.breaks);
  const [cause, setCause] = useState<Cause | null>(null);

  // The client keeps trying, and each failure may have a new cause.
  useEffect(() => {
    if (isNoticed) void findCause().then(setCause);
    else setCause(null);
  }, [isNoticed, breaks]);

  return isNoticed ? (cause ?? (wasOpen ? 'reconnecting' : 'connecting')) : null;
}

/** What has just gone wrong. */
export function useTroubleText(): string | null {
  const trouble = useRoomState((state) => state.trouble);
  const isOld = useElapsed(trouble, TROUBLE_MS);
  return trouble && !isOld ? troubleText(trouble.code) : null;
}

export function SignInButton(): ReactNode {
  return (
    <Button look="main" onClick={() => location.replace(location.pathname + SIGN_IN_QUERY)}>
      {t('ui.outage.signIn')}
    </Button>
  );
}

interface BannerProps {
  outage: Outage | null;
  /** Shown while there is no outage. */
  text?: string | null;
}

/** What is wrong just now, over the top of the page or at the head of a sheet. */
export function Banner({ outage, text }: BannerProps): ReactNode {
  const shown = outage ? t(`ui.outage.${outage}`) : text;
  return (
    <div aria-live="assertive">
      {shown && (
        <p className="banner">
          {shown}
          {outage === 'signedOut' && <SignInButton />}
        </p>
      )}
    </div>
  );
}
