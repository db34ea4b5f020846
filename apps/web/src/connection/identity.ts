// Decides as whom a tab opens a room.
import { nameKey, type RoomPart } from '@kings-corner/protocol';
import { useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import {
  forgetInTab,
  type Identity,
  identitiesAt,
  isHeld,
  keepInTab,
  newSecret,
  tabSecret,
  useIdentities,
} from '../memory/identities.ts';
import { prefer, usePreferences } from '../memory/preferences.ts';
import { adoptOwnSeats, lookUpSeats } from '../person/seats.ts';
import { isGuestName, usePersonState } from '../person/store.ts';
import { client, report, useConnection } from './store.ts';

const PRIVATE_PART = /#(me|owner)=([\w-]{22,128})/;

/** The secret that a private link brought. */
let linkedSecret: string | undefined;

/** A browser never sends what follows a `#` to a server. */
export function privateLink(invite: string, secret: string): string {
  return `${invite}#me=${secret}`;
}

/** The part that makes a link private, or '' for an invite. */
export function privatePart(link: string): string {
  return PRIVATE_PART.exec(link)?.[0] ?? '';
}

/** Takes the secret out of a private link or an owner link, and out of the address bar. */
function takeLinkedSecret(code: string): void {
  const [, kind, secret] = PRIVATE_PART.exec(location.hash) ?? [];
  linkedSecret = kind === 'me' ? secret : undefined;
  if (!secret) return;
  keepInTab(kind === 'me' ? code : `${code}/owner`, secret);
  history.replaceState(null, '', location.pathname);
}

/** An owner link goes with whoever the tab turns out to be, until they are a member. */
function ownerLinkAt(code: string): string | undefined {
  return tabSecret(`${code}/owner`) ?? undefined;
}

/** A shared screen has a secret of its own, so that a knock that let it in outlasts a reload. */
export function screenSecret(code: string): string {
  const secret = tabSecret(`${code}/screen`) ?? newSecret();
  keepInTab(`${code}/screen`, secret);
  return secret;
}

export function openAs(code: string, secret: string): void {
  keepInTab(code, secret);
  client.open(code, secret, ownerLinkAt(code));
}

/**
 * The secret with which to ask for a place under a name. A former member's brings their standings
 * back, so it goes with their name and with no other. The tab keeps it, in case of a reload.
 */
export function secretFor(code: string, name: string): string {
  const known = identitiesAt(code);
  const current = client.getState().wanted?.secret;
  const former = known.find(
    (one) => one.standing === 'former' && nameKey(one.name ?? '') === nameKey(name),
  );
  const isFree =
    current && current !== linkedSecret && !known.some(({ secret }) => secret === current);
  const secret = former?.secret ?? (isFree ? current : newSecret());
  keepInTab(code, secret);
  return secret;
}

/** The member that this tab is, or was, at the open room. */
export function useOpenIdentity(): Identity | undefined {
  const secret = useConnection(({ wanted }) => wanted?.secret);
  return useIdentities().all.find((one) => one.secret === secret);
}

/** The one seat that a new tab can only be meant for, if there is no need to ask. */
function obviousSeat(code: string, room: RoomPart | undefined): Identity | undefined {
  const [only, ...others] = identitiesAt(code).filter(isHeld);
  if (!only || others.length > 0) return undefined;
  if (only.whose !== 'own' && isGuestName(only.name ?? '')) return undefined;
  // If they are here already, the tab may be meant for a second player.
  const isHere = room?.people.some(({ id, present }) => id === only.member && present);
  return isHere && only.standing === 'member' ? undefined : only;
}

/** A tab that has only looked in, as a stranger, becomes this browser's member. */
function settleIdentity(code: string): void {
  const { known, wanted } = client.getState();
  if (known?.room.you || known?.room.displaced || wanted?.code !== code) return;
  const isLinked = wanted.secret === linkedSecret || wanted.ownerLink !== undefined;
  if (known && isLinked && !known.room.ownerToBe) report('dead-link');
  const seat = tabSecret(code) === wanted.secret ? undefined : obviousSeat(code, known?.room);
  if (seat) openAs(code, seat.secret);
}

/** For the door: finds the seats that the device may take, and says whether that is done. */
export function useSeatsLookedUp(code: string): boolean {
  const [isLookedUp, setLookedUp] = useState(false);
  const revision = usePersonState((state) => state.revision);
  const isAnswered = useConnection(({ known, refused }) => known !== null || refused === 'locked');
  useEffect(() => {
    void lookUpSeats(code).then(() => setLookedUp(true));
  }, [code, revision]);
  useLayoutEffect(() => {
    if (isAnswered && isLookedUp) settleIdentity(code);
  }, [code, isAnswered, isLookedUp]);
  return isLookedUp;
}

/** Has the device's person adopt the tab's member, and gives that member the person's face. */
function useOwnSeat(): void {
  const you = useConnection(({ known }) => known?.room.you);
  const isOwn = useOpenIdentity()?.whose === 'own';
  const face = usePersonState(({ profile }) => profile?.face);
  const member = useEffectEvent(() =>
    client.getState().known?.room.people.find(({ id }) => id === you),
  );

  useEffect(() => {
    if (!you) return;
    forgetInTab(`${client.getState().wanted?.code}/owner`);
    // Someone who came by their private link has typed no name here.
    const isLinked = client.getState().wanted?.secret === linkedSecret;
    if (isLinked && !usePreferences.getState().name)
      prefer({ name: member()?.name ?? '', face: member()?.face ?? null });
    void adoptOwnSeats();
  }, [you]);

  useEffect(() => {
    const shown = you && isOwn ? member() : undefined;
    if (shown && face && shown.face !== face) void client.send('join', { name: shown.name, face });
  }, [you, isOwn, face]);
}

function probeIfShown(): void {
  if (!document.hidden) client.probe();
}

/**
 * Keeps a room open while its page is shown. A new tab looks in as a stranger first.
 * A shared screen stays one, so the server sends it no hand.
 */
export function useOpenTable(code: string, isSharedScreen: boolean): void {
  useOwnSeat();
  useEffect(() => {
    const open = (): void => {
      takeLinkedSecret(code);
      const { wanted } = client.getState();
      const secret = isSharedScreen ? screenSecret(code) : (tabSecret(code) ?? newSecret());
      const ownerLink = isSharedScreen ? undefined : ownerLinkAt(code);
      const isOpen = wanted?.code === code && wanted.secret === secret;
      if (!isOpen || ownerLink) client.open(code, secret, ownerLink);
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
}
