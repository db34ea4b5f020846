import { currentLanguage } from '@kings-corner/messages';
import { PATHS } from '@kings-corner/protocol';
import { baseUrl, pageConfig } from '../../base/browser/page.ts';
import { usePreferences } from '../../base/session/preferences.ts';
import { type Reach, reachOf, sharedBase } from './addresses.ts';

export interface InviteLink {
  readonly link: string;
  /** The link for sending. It names the language for a chat app's preview. */
  readonly toSend: string;
  readonly reach: Reach;
  /** Whether only the host can know the address, as when the server is in a container. */
  readonly isUpToHost: boolean;
}

/** The address at which other people can reach this page's server. */
export function useSharedBase(): string {
  const told = usePreferences(({ inviteBase }) => inviteBase);
  return sharedBase(pageConfig(), baseUrl().href, told);
}

/** `tag` is the language of the link's preview. */
export function useLinkTo(path: string, tag: string = currentLanguage().tag): InviteLink {
  const base = useSharedBase();
  const isUpToHost =
    !pageConfig().publicUrl &&
    reachOf(sharedBase(pageConfig(), baseUrl().href, null)) === 'this-device';
  const link = base + path;
  const toSend = tag === 'en' ? link : `${link}?lang=${tag}`;
  return { link, toSend, reach: reachOf(base), isUpToHost };
}

export function useInviteLink(code: string, tag?: string): InviteLink {
  return useLinkTo(PATHS.room(code), tag);
}
