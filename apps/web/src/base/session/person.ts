// The person whose device this is. Their name and face are also kept among the preferences, so
// that both are there at once, and offline.

import { t } from '@kings-corner/messages';
import { DEVICE_LINK } from '@kings-corner/protocol';
import type { Pairing, PersonRecord, PersonRequest, Profile } from '@kings-corner/protocol/person';
import { pick } from '@kings-corner/rules';
import { useEffect, useMemo } from 'react';
import { create } from 'zustand';
import { callPerson, type Outcome, type PersonTrouble } from './calls.ts';
import { ANIMALS } from './faces.ts';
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
  /** Rises when the device changes hands, or the person gains seats: what was fetched is old. */
  readonly revision: number;
  readonly sheet: PersonSheet | null;
  readonly brought: BroughtCode | null;
  /** Offered to someone who has no face yet. */
  readonly spareFace: string;
}

/** Not the person's own, so that two who share a device look different. */
export function anotherFace(): string {
  const others = ANIMALS.filter((face) => face !== usePreferences.getState().face);
  return pick(others, (count) => Math.floor(Math.random() * count));
}

export const usePersonState = create<PersonState>(() => ({
  profile: null,
  revision: 0,
  sheet: null,
  brought: null,
  spareFace: anotherFace(),
}));

/** `count` rises with each sign-out, and the page is drawn afresh. `isNews` until it has been read. */
export const useSignOuts = create(() => ({ count: 0, isNews: false }));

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

function takeProfile(profile: Profile | null): void {
  // Someone who only watched gave no name, and is not offered the label that stood for one.
  if (profile && profile.name !== t('door.guestName')) {
    prefer({ name: profile.name, face: profile.face });
  }
  usePersonState.setState({ profile });
}

/** This call also renews the cookie. */
export async function loadPerson(): Promise<PersonTrouble | null> {
  await untilHandedIn();
  const answer = await callPerson('get', {});
  if (!answer.ok) return answer.trouble;
  takeProfile(answer.value.person);
  return null;
}

/** Makes a person of the name and face in the preferences, unless the device has one. */
export async function ensurePerson(): Promise<PersonTrouble | null> {
  if (usePersonState.getState().profile) return null;
  // Another tab may have made one, and `save` would rename them.
  const trouble = await loadPerson();
  if (trouble || usePersonState.getState().profile) return trouble;
  const { name, face } = usePreferences.getState();
  const answer = await callPerson('save', { name, face });
  if (!answer.ok) return answer.trouble;
  takeProfile(answer.value.person);
  return null;
}

/** With no person yet, only this browser keeps the change. */
export async function saveProfile(changes: PersonRequest<'save'>): Promise<PersonTrouble | null> {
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

const useRecordState = create<{ record: PersonRecord | null }>(() => ({ record: null }));

usePersonState.subscribe(({ profile }) => profile || useRecordState.setState({ record: null }));

async function loadRecord(): Promise<void> {
  const answer = await callPerson('record', {});
  if (answer.ok) useRecordState.setState({ record: answer.value });
}

/** Null until there is a finished game. */
export function useRecord(): PersonRecord | null {
  const version = usePersonState(({ profile, revision }) => profile && revision);
  const { record } = useRecordState();
  useEffect(() => {
    if (version !== null) void loadRecord();
  }, [version]);
  return record?.games ? record : null;
}
