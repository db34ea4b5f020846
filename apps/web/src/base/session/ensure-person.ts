import { callPerson, type PersonTrouble } from './calls.ts';
import { loadPerson, takeProfile, usePersonState } from './person.ts';
import { usePreferences } from './preferences.ts';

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
  // For the cookie, which is all that is left if storage is cleared.
  await loadPerson();
  return null;
}
