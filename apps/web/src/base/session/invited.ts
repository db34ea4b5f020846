// The language and Easy view that an invite by name chose, on each device that opens its seat.
import { LANGUAGES } from '@kings-corner/messages';
import type { RoomPart } from '@kings-corner/protocol';
import { chooseLanguage, chosenLanguage } from '../words/language.ts';
import { callPerson } from './calls.ts';
import { saveProfile, usePersonState } from './person.ts';
import { usePreferences } from './preferences.ts';

/** A host who tries the link, or lends a phone, must not find their own settings changed. */
async function isBorrowedDevice({ code, you }: RoomPart): Promise<boolean> {
  const answer = await callPerson('seats', { code });
  if (!answer.ok) return true;
  return answer.value.seats.some(
    ({ member, isOwn, standing }) => isOwn && member !== you && standing !== 'former',
  );
}

/** Whatever the person has chosen for themselves wins, so their profile must be loaded first. */
export async function adoptInvitedChoices(room: RoomPart): Promise<void> {
  const { prefers } = room;
  if (!prefers || (await isBorrowedDevice(room))) return;
  const { profile } = usePersonState.getState();
  const hasChosenView = profile?.easy !== undefined || usePreferences.getState().isEasyUnsent;
  if (prefers.easy && !hasChosenView) await saveProfile({ easy: true });
  const language = LANGUAGES.find(({ tag }) => tag === prefers.language);
  if (language && !chosenLanguage() && !profile?.language) await chooseLanguage(language.tag);
}
