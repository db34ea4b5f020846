import { currentLanguage } from '@kings-corner/messages';
import { BASE, CONFIG } from '../browser/page.ts';
import { usePreferences } from '../memory/preferences.ts';
import { type Reach, reachOf, sharedBase } from './addresses.ts';

export interface InviteLink {
  readonly link: string;
  /** The link for sending. A chat app previews it in the sender's language. */
  readonly toSend: string;
  readonly reach: Reach;
  /** Whether only the host can know the address, as when the server is in a container. */
  readonly isUpToHost: boolean;
}

export function useInviteLink(code: string): InviteLink {
  const told = usePreferences(({ inviteBase }) => inviteBase);
  const base = sharedBase(CONFIG, BASE.href, told);
  const isUpToHost =
    !CONFIG.publicUrl && reachOf(sharedBase(CONFIG, BASE.href, null)) === 'this-device';
  const link = `${base}t/${code}`;
  const { tag } = currentLanguage();
  const toSend = tag === 'en' ? link : `${link}?lang=${tag}`;
  return { link, toSend, reach: reachOf(base), isUpToHost };
}
