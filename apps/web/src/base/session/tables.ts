// The tables at which this device has a seat.
import type { PersonTable } from '@kings-corner/protocol/person';
import { useEffect, useMemo } from 'react';
import { create } from 'zustand';
import { awaitsYou, showBadge } from '../browser/badge.ts';
import { callPerson } from './calls.ts';
import { untilHandedIn } from './hand-in.ts';
import { usePersonState } from './person.ts';

const REFRESH_MS = 10_000;
/** A hidden tab asks only for the count in its title, and only every so many times. */
const HIDDEN_EVERY = 6;

export interface YourTable extends Omit<PersonTable, 'you'> {
  /** The ids of the reader's own members. */
  readonly you: readonly string[];
  /** A claim gave their seat to someone else. Opening the table offers it back. */
  readonly isDisplaced: boolean;
}

const usePersonTables = create<{ tables: readonly PersonTable[] }>(() => ({ tables: [] }));

usePersonTables.subscribe(({ tables }) => showBadge(tables.filter(awaitsYou).length));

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
      isDisplaced: table.you.every(({ standing }) => standing !== 'member'),
    }))
    .sort(
      (a, b) =>
        urgency(b) - urgency(a) || timeLeft(a) - timeLeft(b) || b.usedAt.localeCompare(a.usedAt),
    );
}

async function loadTables(): Promise<void> {
  await untilHandedIn();
  const answer = await callPerson('tables', {});
  if (answer.ok) usePersonTables.setState({ tables: answer.value.tables });
}

/** Kept fresh, since it says whose turn it is. It is also asked for whenever `news` changes. */
export function useYourTables(news?: unknown): YourTable[] {
  const revision = usePersonState((state) => state.revision);
  const { tables } = usePersonTables();
  const isKnown = usePersonState(({ profile }) => profile !== null) || tables.length > 0;
  useEffect(() => void loadTables(), [revision, news]);
  useEffect(() => {
    if (!isKnown) return undefined;
    const refresh = (): void => void (document.hidden || loadTables());
    let beats = 0;
    const timer = setInterval(() => {
      beats += 1;
      const isCounting = usePersonTables.getState().tables.some(({ slow }) => slow);
      if (!document.hidden || (isCounting && beats % HIDDEN_EVERY === 0)) void loadTables();
    }, REFRESH_MS);
    document.addEventListener('visibilitychange', refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, [isKnown]);
  return useMemo(() => listedTables(tables), [tables]);
}

export function clearTables(): void {
  usePersonTables.setState({ tables: [] });
}

/** Takes a table off the list until it is next opened. False if the server could not be told. */
export async function forgetTable(code: string): Promise<boolean> {
  const { ok } = await callPerson('forgetTable', { code });
  if (ok) {
    usePersonTables.setState(({ tables }) => ({
      tables: tables.filter((table) => table.code !== code),
    }));
  }
  return ok;
}
