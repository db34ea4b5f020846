// The person whose device this is. Their name and face are also kept among the preferences, so
// that both are there at once, offline, and where cookies are blocked.
import { nameKey } from '@kings-corner/protocol';
import type { PersonRecord, PersonRequest, Profile } from '@kings-corner/protocol/person';
import { pick } from '@kings-corner/rules';
import { useEffect, useMemo } from 'react';
import { create } from 'zustand';
import { doubtOwnIdentities } from '../memory/identities.ts';
import { prefer, usePreferences } from '../memory/preferences.ts';
import { callPerson, type PersonTrouble } from './calls.ts';
import { ANIMALS } from './faces.ts';

export type PersonSheet = 'you' | 'record' | 'offerCode' | 'enterCode';

interface PersonState {
  /** Null until the server has said that there is one. */
  readonly profile: Profile | null;
  /** Rises when the device changes hands, or the person gains seats: what was fetched is old. */
  readonly revision: number;
  readonly sheet: PersonSheet | null;
  /** The device code that a link brought to the sheet, or ''. */
  readonly linkedCode: string;
  /** Offered to a name that has no face yet. */
  readonly spareFace: string;
}

export const usePersonState = create<PersonState>(() => ({
  profile: null,
  revision: 0,
  sheet: null,
  linkedCode: '',
  spareFace: pick(ANIMALS, (count) => Math.floor(Math.random() * count)),
}));

export function showPerson(sheet: PersonSheet | null, linkedCode = ''): void {
  usePersonState.setState({ sheet, linkedCode });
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
  if (profile) prefer({ name: profile.name, face: profile.face });
  else doubtOwnIdentities();
  usePersonState.setState({ profile });
}

export async function loadPerson(): Promise<PersonTrouble | null> {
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

export function isOwnName(name: string): boolean {
  const own = usePreferences.getState().name;
  return own !== '' && nameKey(name) === nameKey(own);
}

/** Relatives share devices, so another name must not change the person, or wear their face. */
export function isGuestName(name: string): boolean {
  return usePersonState.getState().profile !== null && !isOwnName(name);
}

/** `faceFor`, drawn again when the person or their face changes. */
export function useFaceFor(name: string): string {
  usePersonState();
  usePreferences();
  return faceFor(name);
}

export function faceFor(name: string): string {
  const own = isGuestName(name) ? null : usePreferences.getState().face;
  return own ?? usePersonState.getState().spareFace;
}

export function chooseFace(name: string, face: string): void {
  if (isGuestName(name)) usePersonState.setState({ spareFace: face });
  else void saveProfile({ face });
}

/** Keeps the name and face under which someone has just sat down, to offer at the next table. */
export function introduce(name: string): void {
  if (isGuestName(name)) return;
  const { profile } = usePersonState.getState();
  const face = faceFor(name);
  if (!profile) prefer({ name: name.trim(), face });
  else if (!profile.face) void saveProfile({ face });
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
