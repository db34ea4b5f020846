// Opens a room as the right member. The server knows the device's seats, and the tab picks one.

import { type Intent, memberWith, parsePrivatePart } from '@kings-corner/protocol';
import { useEffect, useEffectEvent } from 'react';
import { newSecret } from './device.ts';
import { untilHandedIn } from './hand-in.ts';
import { adoptInvitedChoices } from './invited.ts';
import { keepLeftovers } from './leftovers.ts';
import { hasOldSeats } from './old-seats.ts';
import { loadPerson, pickSpareFace, usePersonState } from './person.ts';
import { prefer, usePreferences } from './preferences.ts';
import { type Room, useRoom, useRoomState } from './room.ts';
import { useIsOwnSeat } from './seats.ts';
import { companyAt, keepCompany, keepTabSeat, type TabSeat, tabSeatAt } from './tab-seats.ts';

/** A browser never sends what follows a `#` to a server. */
export function seatLink(invite: string, secret: string): string {
  return `${invite}#me=${secret}`;
}

/** Moves the secret of a seat link or an owner link from the address bar to the tab. */
function takeLink(code: string): boolean {
  const { kind, secret } = parsePrivatePart(location.hash) ?? {};
  if (!secret) return false;
  keepTabSeat(code, kind === 'me' ? { link: secret } : { ...tabSeatAt(code), ownerLink: secret });
  history.replaceState(null, '', location.pathname);
  return true;
}

export function seatIntent(code: string): Intent<'open'> {
  const { as, link, newcomer, ownerLink } = tabSeatAt(code);
  const secret = link ?? newcomer;
  return { code, ...(secret ? { secret } : { as }), ownerLink, with: companyAt(code).members };
}

/** A shared screen opens with a secret of its own, so the server sends it no hand. */
export function screenIntent(code: string): Intent<'open'> {
  const { screen = newSecret(), ...seat } = tabSeatAt(code);
  keepTabSeat(code, { ...seat, screen });
  return { code, secret: screen };
}

/** Keeps any owner link, which is used once the tab has a member. */
function reopen(client: Room, code: string, seat: TabSeat): void {
  keepTabSeat(code, { ownerLink: tabSeatAt(code).ownerLink, ...seat });
  client.open(seatIntent(code));
}

/** Whoever hands the device on is still at it. */
function handOn(client: Room, code: string, seat: TabSeat): void {
  const you = client.getState().known?.room.you ?? [];
  keepCompany(
    code,
    companyAt(code).members.concat(you),
    seat.as !== undefined && seat.as !== 'self',
  );
  reopen(client, code, seat);
}

/** `as` is one of the device's members, or `self` for its person. */
export function openAs(client: Room, code: string, as: string): void {
  handOn(client, code, { as });
}

export function openAsSomeoneElse(client: Room, code: string): void {
  pickSpareFace();
  handOn(client, code, { newcomer: newSecret() });
}

/** Drops the tab's secret once the server has answered: it has a member, or the link is dead. */
function settle(client: Room, code: string): void {
  const { known, refused, wanted } = client.getState();
  if (wanted?.code !== code || !(known || refused === 'locked')) return;
  const { as, link, newcomer, ownerLink } = tabSeatAt(code);
  const room = known?.room;
  const member = room && memberWith(room, room.you);
  if (member && (as !== member.id || ownerLink)) {
    keepTabSeat(code, { as: member.id });
    client.reopenAs(member.id, companyAt(code).members);
    // Someone who came by a link has typed no name here.
    if (link && !usePreferences.getState().name) prefer({ name: member.name, face: member.face });
  } else if (!member && !room?.displaced && (link || (ownerLink && !room?.ownerToBe))) {
    reopen(client, code, link ? {} : { as, newcomer, ownerLink: undefined });
    client.report('dead-link');
  }
}

/** Loads the person that a first join creates, and copies their face to their own seat. */
function usePersonAtTable(): void {
  const client = useRoom();
  const you = useRoomState(({ known }) => known?.room.you);
  const isOwn = useIsOwnSeat();
  const face = usePersonState(({ profile }) => profile?.face);
  const wear = useEffectEvent((own: string) => {
    const member = client.getState().known?.room.people.find(({ id }) => id === you);
    if (member && member.face !== own) void client.send('join', { name: member.name, face: own });
  });
  const arrive = useEffectEvent(async () => {
    const room = client.getState().known?.room;
    if (!(await loadPerson()) && room) await adoptInvitedChoices(room);
  });
  useEffect(() => {
    if (you) void arrive();
  }, [you]);
  useEffect(() => {
    if (isOwn && face) wear(face);
  }, [isOwn, face]);
}

/** Keeps a room open while its page is shown. */
export function useOpenTable(code: string, isSharedScreen: boolean): void {
  const client = useRoom();
  usePersonAtTable();
  useEffect(() => {
    const shown = new AbortController();
    const { signal } = shown;
    const stops = [
      // A device that has been paired may be someone else at this table.
      usePersonState.subscribe(({ revision }, was) => revision !== was.revision && client.probe()),
      ...(isSharedScreen
        ? []
        : [client.subscribe(() => settle(client, code)), keepLeftovers(client, code)]),
    ];
    const open = (): void => {
      if (signal.aborted) return;
      const hasLink = takeLink(code);
      // A table that was just made is open already.
      if (!hasLink && client.getState().wanted?.code === code) return;
      client.open(isSharedScreen ? screenIntent(code) : seatIntent(code));
    };
    if (hasOldSeats()) void untilHandedIn().then(open);
    else open();
    const probeIfShown = (): void => void (document.hidden || client.probe());
    addEventListener('hashchange', open, { signal });
    addEventListener('online', probeIfShown, { signal });
    document.addEventListener('visibilitychange', probeIfShown, { signal });
    return () => {
      shown.abort();
      for (const stop of stops) stop();
      client.close();
    };
  }, [client, code, isSharedScreen]);
}
