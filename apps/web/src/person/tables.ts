// The tables to list: the person's, and those that only this browser knows.
import { formatCode } from '@kings-corner/protocol';
import type { PersonTable } from '@kings-corner/protocol/person';
import { useEffect, useMemo } from 'react';
import { create } from 'zustand';
import {
  forgetIdentities,
  forgetInTab,
  type Identity,
  isHeld,
  useIdentities,
} from '../memory/identities.ts';
import { awaitsYou, showBadge } from '../slow/badge.ts';
import { callPerson } from './calls.ts';
import { usePersonState } from './store.ts';

const REFRESH_MS = 10_000;
/** A hidden tab asks only for the count in its title, and only every so many times. */
const HIDDEN_EVERY = 6;

export interface YourTable extends Omit<PersonTable, 'phase' | 'you'> {
  /** Null, with no players, for a table that only this browser knows. */
  readonly phase: PersonTable['phase'] | null;
  /** The ids of the reader's own members. */
  readonly you: readonly string[];
  /** A claim gave their seat to someone else. Opening the table offers it back. */
  readonly isDisplaced: boolean;
}

const usePersonTables = create<{ tables: readonly PersonTable[] }>(() => ({ tables: [] }));

usePersonState.subscribe(({ profile }, was) => {
  if (was.profile && !profile) usePersonTables.setState({ tables: [] });
});
usePersonTables.subscribe(({ tables }) => showBadge(tables.filter(awaitsYou).length));

function heldTable({ code, tableName, seenAt, member, standing }: Identity): YourTable {
  return {
    code,
    name: tableName || formatCode(code),
    namedAfter: null,
    usedAt: new Date(seenAt).toISOString(),
    phase: null,
    isYourTurn: false,
    players: [],
    you: [member],
    isDisplaced: standing === 'displaced',
  };
}

/** One for each table: first those that need the reader, by deadline, and then the last used. */
export function mergeTables(own: readonly PersonTable[], held: readonly Identity[]): YourTable[] {
  const served = own
    .filter(({ you }) => you.some(isHeld))
    .map((table) => ({
      ...table,
      you: table.you.map(({ member }) => member),
      isDisplaced: table.you.every(({ standing }) => standing !== 'member'),
    }));
  const hasLeft = ({ code, whose }: Identity): boolean =>
    whose === 'own' && own.some((table) => table.code === code);
  const all = [...served, ...held.filter((one) => isHeld(one) && !hasLeft(one)).map(heldTable)];
  const urgency = ({ isDisplaced, isYourTurn, slow }: YourTable): number =>
    isDisplaced || isYourTurn ? 2 : Number(slow?.hasUnseen ?? false);
  const timeLeft = ({ isYourTurn, slow }: YourTable): number =>
    (isYourTurn ? slow?.remaining : null) ?? Number.MAX_SAFE_INTEGER;
  return all
    .filter(({ code }, index) => all.findIndex((other) => other.code === code) === index)
    .sort(
      (a, b) =>
        urgency(b) - urgency(a) || timeLeft(a) - timeLeft(b) || b.usedAt.localeCompare(a.usedAt),
    );
}

async function loadTables(): Promise<void> {
  const adopted = useIdentities.getState().all.filter(({ whose }) => whose === 'own');
  const answer = await callPerson('tables', {});
  if (!answer.ok) return;
  const { tables } = answer.value;
  usePersonTables.setState({ tables });
  // Such a table was deleted, or forgotten on another device.
  const gone = adopted.filter(({ code }) => !tables.some((table) => table.code === code));
  if (gone.length > 0) forgetIdentities(({ secret }) => gone.some((one) => one.secret === secret));
}

/** Kept fresh, since it says whose turn it is. It is also asked for whenever `news` changes. */
export function useYourTables(news?: unknown): YourTable[] {
  const version = usePersonState(({ profile, revision }) => profile && revision);
  const { tables } = usePersonTables();
  const { all } = useIdentities();
  useEffect(() => {
    if (version === null) return undefined;
    const refresh = (): void => void (document.hidden || loadTables());
    let beats = 0;
    const timer = setInterval(() => {
      beats += 1;
      const isCounting = usePersonTables.getState().tables.some(({ slow }) => slow);
      if (!document.hidden || (isCounting && beats % HIDDEN_EVERY === 0)) void loadTables();
    }, REFRESH_MS);
    document.addEventListener('visibilitychange', refresh);
    void loadTables();
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, [version, news]);
  return useMemo(() => mergeTables(tables, all), [tables, all]);
}

/** False if the server could not be told. Nothing is then forgotten, since it would come back. */
export async function forgetTable(code: string): Promise<boolean> {
  const isAdopted = useIdentities
    .getState()
    .all.some((one) => one.code === code && one.whose === 'own');
  const { tables } = usePersonTables.getState();
  if (isAdopted || tables.some((table) => table.code === code)) {
    const answer = await callPerson('forgetTable', { code });
    if (!answer.ok && answer.trouble !== 'no-person') return false;
  }
  usePersonTables.setState({ tables: tables.filter((table) => table.code !== code) });
  forgetIdentities((identity) => identity.code === code);
  forgetInTab(code);
  return true;
}
