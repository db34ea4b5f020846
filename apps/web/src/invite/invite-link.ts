import { BASE, CONFIG } from '../browser/page.ts';
import { usePreferences } from '../memory/preferences.ts';
import { type Reach, reachOf, sharedBase } from './addresses.ts';

export interface InviteLink {
  readonly link: string;
  readonly reach: Reach;
  /** Whether only the host can know the address, as when the server is in a container. */
  readonly isUpToHost: boolean;
}

export function useInviteLink(code: string): InviteLink {
  const told = usePreferences(({ inviteBase }) => inviteBase);
  const base = sharedBase(CONFIG, BASE.href, told);
  const isUpToHost =
    !CONFIG.publicUrl && reachOf(sharedBase(CONFIG, BASE.href, null)) === 'this-device';
  return { link: `${base}t/${code}`, reach: reachOf(base), isUpToHost };
}
