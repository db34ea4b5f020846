// The tables at which this device has a seat.

import type { PersonRequest, PersonTable } from '@kings-corner/protocol/person';
import { useEffect, useMemo, useState } from 'react';
import { mutate } from 'swr';
import { awaitsYou, showBadge } from '../browser/badge.ts';
import { useIsHidden, watchVisibility } from '../browser/hooks.ts';
import { callPerson, type PersonTrouble } from './calls.ts';
import { pollEvery, retryEvery, usePersonCall } from './fetched.ts';
import { usePersonState } from './person.ts';

const REFRESH_MS = 10_000;
/** A hidden tab asks only for the count in its title. */
const HIDDEN_REFRESH_MS = 60_000;
const NONE: readonly PersonTable[] = [];

export interface YourTable extends Omit<PersonTable, 'you'> {
  /** The ids of the reader's own members. */
  readonly you: readonly string[];
  /** The one of them that the reader answers for. */
  readonly member: string | undefined;
  /** A claim gave their seat to someone else. Opening the table offers it back. */
  readonly isDisplaced: boolean;
}

/** First those that need the reader, by deadline, and then the last used. */
export function listedTables(tables: readonly PersonTable[]): YourTable[] {
  const urgency = ({ isDisplaced, isYourTurn, slow }: YourTable): number =>
    isDisplaced || isYourTurn ? 2 : Number(slow?.hasUnseen ?? false);
  const timeLeft = ({ isYourTurn, slow }: YourTable): number =>
    (isYourTurn ? slow?.remaining : null) ?? Number.MAX_SAFE_INTEGER;
  return tables
    .filter(({ you }) => you.some(({ standing }) => standing !== 'former'))
    .map((table) => ({
      ...table,
      you: table.you.map(({ member }) => member),
      member: table.you.find(({ standing }) => standing === 'member')?.member,
      isDisplaced: table.you.every(({ standing }) => standing !== 'member'),
    }))
    .sort(
      (a, b) =>
        urgency(b) - urgency(a) || timeLeft(a) - timeLeft(b) || b.usedAt.localeCompare(a.usedAt),
    );
}

/** Kept fresh, since it says whose turn it is. It is also fetched whenever `news` changes. */
export function useYourTables(news?: unknown): YourTable[] {
  const hasPerson = usePersonState(({ profile }) => profile !== null);
  const isHidden = useIsHidden();
  const [refreshInterval, setRefreshInterval] = useState(0);
  const { data, mutate: refetch } = usePersonCall(
    'tables',
    {},
    {
      ...pollEvery(refreshInterval),
      revalidateOnMount: false,
      ...(refreshInterval > 0 && retryEvery(refreshInterval)),
    },
  );
  const tables = data?.tables ?? NONE;
  const whenHidden = tables.some(({ slow }) => slow) ? HIDDEN_REFRESH_MS : 0;
  const whenShown = hasPerson || tables.length > 0 ? REFRESH_MS : 0;
  useEffect(
    () => setRefreshInterval(isHidden ? whenHidden : whenShown),
    [isHidden, whenHidden, whenShown],
  );
  useEffect(() => void refetch(), [refetch, news]);
  useEffect(() => watchVisibility(() => document.hidden || refetch()), [refetch]);
  useEffect(() => {
    if (data) void showBadge(data.tables.filter(awaitsYou).length);
  }, [data]);
  return useMemo(() => listedTables(tables), [tables]);
}

/** The list is fetched again after a refusal too, since the time may have changed. */
export async function answerGameNight(
  answer: PersonRequest<'rsvp'>,
): Promise<PersonTrouble | null> {
  const outcome = await callPerson('rsvp', answer);
  await mutate(['tables', {}]);
  return outcome.ok ? null : outcome.trouble;
}

/** Takes a table off the list until it is next opened. False if the server could not be told. */
export async function forgetTable(code: string): Promise<boolean> {
  const { ok } = await callPerson('forgetTable', { code });
  if (ok) await mutate(['tables', {}]);
  return ok;
}
