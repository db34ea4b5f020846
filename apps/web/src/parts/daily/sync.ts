// Each side takes what the other has and it lacks, so nothing needs to be marked as sent.

import { hasBegun, PERSON_LIMITS } from '@kings-corner/protocol';
import useSWR from 'swr';
import { callPerson } from '../../base/session/calls.ts';
import { ensurePerson } from '../../base/session/ensure-person.ts';
import { retryEvery } from '../../base/session/fetched.ts';
import { usePerson, usePersonState } from '../../base/session/person.ts';
import { isSameDay, noteDays, savedDays, useDays } from './days.ts';

const RETRY_MS = 30_000;

async function syncDays(): Promise<void> {
  const trouble = await ensurePerson();
  if (trouble) throw new Error(trouble);
  const known = await callPerson('days', {});
  if (!known.ok) throw new Error(known.trouble);
  noteDays(known.value.days);
  const unsent = Object.entries(savedDays.read()).filter(
    ([date, day]) => hasBegun(date, day, Date.now()) && !isSameDay(day, known.value.days[date]),
  );
  while (unsent.length > 0) {
    const days = Object.fromEntries(unsent.splice(0, PERSON_LIMITS.daysACall));
    const answer = await callPerson('addDays', { days });
    if (!answer.ok) throw new Error(answer.trouble);
  }
}

/** Keeps the device's days and the person's alike while mounted. True if they wait for a name. */
export function useDaysSynced(): boolean {
  const days = useDays();
  const hasPlayed = Object.values(days).some(({ best }) => best);
  const hasName = usePerson() !== null;
  const hasPerson = usePersonState(({ profile }) => profile !== null);
  const revision = usePersonState((state) => state.revision);
  const canSync = hasPerson || (hasName && hasPlayed);
  useSWR(canSync ? ['days', revision, days] : null, syncDays, {
    dedupingInterval: 0,
    ...retryEvery(RETRY_MS),
  });
  return hasPlayed && !canSync;
}
