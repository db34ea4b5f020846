// The person whose device this is. Their name and face are also kept among the preferences, so
// that both are there at once, and offline.

import { t } from '@kings-corner/messages';
import { ANIMALS, DEVICE_LINK } from '@kings-corner/protocol';
import type { Pairing, PersonRequest, Profile } from '@kings-corner/protocol/person';
import { pick } from '@kings-corner/rules';
import { useMemo } from 'react';
import { create } from 'zustand';
import { callPerson, type Outcome, type PersonTrouble } from './calls.ts';
import { untilHandedIn } from './hand-in.ts';
import { prefer, usePreferences } from './preferences.ts';

export type PersonSheet = 'you' | 'record' | 'offerCode' | 'enterCode';

/** A device code on its way to the sheet, with the server's answer if it was entered already. */
interface BroughtCode {
  readonly code: string;
  readonly answer?: Outcome<Pairing>;
}

interface PersonState {
  /** Null until the server has said that there is one. */
  readonly profile: Profile | null;
  /** Rises when the person or their seats change, which invalidates what was fetched. */
  readonly revision: number;
  readonly sheet: PersonSheet | null;
  readonly brought: BroughtCode | null;
  /** Offered to someone who has no face yet. The HTML, which is the same for all, shows none. */
  readonly spareFace: string;
  /** Rises with each sign-out, which remounts the page. */
  readonly signOuts: number;
  /** The device was signed out from elsewhere, and the reader has not closed that notice yet. */
  readonly isSignedOut: boolean;
}

export const usePersonState = create<PersonState>(() => ({
  profile: null,
  revision: 0,
  sheet: null,
  brought: null,
  spareFace: '',
  signOuts: 0,
  isSignedOut: false,
}));

/** Not the person's own, so that two who share a device look different. */
export function pickSpareFace(): void {
  const others = ANIMALS.filter((face) => face !== usePreferences.getState().face);
  usePersonState.setState({
    spareFace: pick(others, (count) => Math.floor(Math.random() * count)),
  });
}

export function showPerson(sheet: PersonSheet | null, brought: BroughtCode | null = null): void {
  usePersonState.setState({ sheet, brought });
}

/** Opens the sheet for a link that holds a device code, and says whether it was one. */
export function openDeviceLink(link: string): boolean {
  const code = link.split(DEVICE_LINK)[1];
  if (code !== undefined) showPerson('enterCode', { code: code.trim() });
  return code !== undefined;
}

export function notePersonChanged(): void {
  usePersonState.setState(({ revision }) => ({ revision: revision + 1 }));
}

/** The name and face to show, or null before a first game. */
export function usePerson(): { name: string; face: string | null } | null {
  const { name, face } = usePreferences();
  return useMemo(() => (name ? { name, face } : null), [name, face]);
}

/** A choice made offline, or before there was a person, wins over the one that the server has. */
function settleEasy(kept: boolean | undefined): void {
  const { easy, isEasyUnsent } = usePreferences.getState();
  const wanted = isEasyUnsent ? easy : (kept ?? easy);
  if (wanted === (kept ?? false)) prefer({ easy: wanted, isEasyUnsent: false });
  else void saveProfile({ easy: wanted });
}

export function takeProfile(profile: Profile | null): void {
  // Someone who only watched gave no name, and is not offered the label that stood for one.
  if (profile && profile.name !== t('door.guestName')) {
    prefer({ name: profile.name, face: profile.face });
  }
  usePersonState.setState({ profile });
  if (profile) settleEasy(profile.easy);
}

/** This call also renews the cookie. */
export async function loadPerson(): Promise<PersonTrouble | null> {
  await untilHandedIn();
  const answer = await callPerson('get', {});
  if (!answer.ok) return answer.trouble;
  takeProfile(answer.value.person);
  return null;
}

/** With no person yet, only this browser keeps the change. Easy view changes at once. */
export async function saveProfile(changes: PersonRequest<'save'>): Promise<PersonTrouble | null> {
  if (changes.easy !== undefined) prefer({ easy: changes.easy, isEasyUnsent: true });
  if (!usePersonState.getState().profile) {
    prefer(changes);
    return null;
  }
  const answer = await callPerson('save', changes);
  if (!answer.ok) return answer.trouble;
  takeProfile(answer.value.person);
  return null;
}

export function useOwnFace(): string {
  const spare = usePersonState(({ spareFace }) => spareFace);
  return usePreferences(({ face }) => face) ?? spare;
}

/** Keeps the first name and face under which someone sits down, to offer at the next table. */
export function introduce(name: string, face: string): void {
  const own = usePreferences.getState();
  if (!own.name || !usePersonState.getState().profile)
    void saveProfile({ name: name.trim(), face });
  else if (!own.face) void saveProfile({ face });
}
