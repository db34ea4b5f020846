// Decides as whom a tab opens a room.
import type { RoomPart } from '@kings-corner/protocol';
import { useEffect, useLayoutEffect } from 'react';
import {
  type Identity,
  identitiesAt,
  keepInTab,
  newSecret,
  tabSecret,
} from '../memory/identities.ts';
import { client, useConnection } from './store.ts';

const PRIVATE_PART = /#me=([\w-]{22,128})/;

/** The secret that a private link brought, until the server has said whose it is. */
let linkedSecret: string | undefined;

/** A browser never sends what follows a `#` to a server. */
export function privateLink(invite: string, secret: string): string {
  return `${invite}#me=${secret}`;
}

/** The part that makes a link private, or '' for an invite. */
export function privatePart(link: string): string {
  return PRIVATE_PART.exec(link)?.[0] ?? '';
}

/** Takes the secret out of a private link, and out of the address bar. */
function adoptLinkedSecret(code: string): void {
  linkedSecret = PRIVATE_PART.exec(location.hash)?.[1];
  if (!linkedSecret) return;
  keepInTab(code, linkedSecret);
  history.replaceState(null, '', location.pathname);
}

/** Those who joined from this browser and are members still. */
export function returning(room: RoomPart): (Identity & { name: string; present: boolean })[] {
  return identitiesAt(room.code).flatMap((identity) => {
    const person = room.people.find(({ id }) => id === identity.member);
    return person && identity.standing === 'member'
      ? { ...identity, name: person.name, present: person.present }
      : [];
  });
}

export function openAs(code: string, secret: string): void {
  keepInTab(code, secret);
  client.open(code, secret);
}

/** Before a stranger asks to be someone, so that a reload finds the answer even if this page does not. */
export function keepSecret(): void {
  const { wanted } = client.getState();
  if (wanted) keepInTab(wanted.code, wanted.secret);
}

/** A tab that looked in as a stranger becomes this browser's member, if there is no need to ask. */
function settleIdentity(code: string): void {
  const { known, wanted } = client.getState();
  if (known?.room.you || wanted?.code !== code) return;
  if (known && wanted.secret === linkedSecret) client.report('dead-link');
  if (tabSecret(code) === wanted.secret) return;
  const [only, ...others] = known ? returning(known.room) : [];
  const alone = only && !only.present && others.length === 0 ? only : undefined;
  // With no room to look at, it is locked to strangers.
  const identity = known ? alone : identitiesAt(code)[0];
  if (identity) openAs(code, identity.secret);
}

function probeIfShown(): void {
  if (!document.hidden) client.probe();
}

/**
 * Keeps a room open while its page is shown. A new tab looks in as a stranger first: if this
 * browser's member is here already, the tab may be meant for a second player.
 * A shared screen stays a stranger, so the server sends it no hand.
 */
export function useOpenTable(code: string, isSharedScreen: boolean): void {
  const isAnswered = useConnection(({ known, refused }) => known !== null || refused === 'locked');

  useEffect(() => {
    const open = (): void => {
      adoptLinkedSecret(code);
      const { wanted } = client.getState();
      const secret = (isSharedScreen ? null : tabSecret(code)) ?? newSecret();
      if (wanted?.code !== code || wanted.secret !== secret) client.open(code, secret);
    };
    open();
    addEventListener('hashchange', open);
    addEventListener('online', probeIfShown);
    document.addEventListener('visibilitychange', probeIfShown);
    return () => {
      removeEventListener('hashchange', open);
      removeEventListener('online', probeIfShown);
      document.removeEventListener('visibilitychange', probeIfShown);
      client.close();
    };
  }, [code, isSharedScreen]);

  useLayoutEffect(() => {
    if (isAnswered && !isSharedScreen) settleIdentity(code);
  }, [code, isAnswered, isSharedScreen]);
}
