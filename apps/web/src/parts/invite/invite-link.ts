import { currentLanguage } from '@kings-corner/messages';
import { PATHS } from '@kings-corner/protocol';
import { useConfig } from '../../base/browser/config.ts';
import { baseUrl } from '../../base/browser/page.ts';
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

/** `tag` is the language of the link's preview. */
export function useLinkTo(path: string, tag: string = currentLanguage().tag): InviteLink {
  const config = useConfig();
  const told = usePreferences(({ inviteBase }) => inviteBase);
  const base = sharedBase(config, baseUrl().href, told);
  const isUpToHost =
    !config.publicUrl && reachOf(sharedBase(config, baseUrl().href, null)) === 'this-device';
  const link = base + path;
  const toSend = tag === 'en' ? link : `${link}?lang=${tag}`;
  return { link, toSend, reach: reachOf(base), isUpToHost };
}

/** The address at which other people can reach this page's server. */
export function useSharedBase(): string {
  return useLinkTo('').link;
}

export function useInviteLink(code: string, tag?: string): InviteLink {
  return useLinkTo(PATHS.room(code), tag);
}
