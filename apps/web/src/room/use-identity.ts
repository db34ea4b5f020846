import type { RoomPart } from '@kings-corner/protocol';
import { useEffect } from 'react';
import { useConnection } from '../connection/store.ts';
import { closeTable, openTable } from '../connection/table.ts';
import {
  forgetTable,
  type Identity,
  identitiesAt,
  keepInTab,
  newSecret,
  tabSecret,
} from '../memory/identities.ts';

/** Takes the secret out of a private link, and out of the address bar. */
function adoptLinkedSecret(code: string): void {
  const [, secret] = /^#me=([\w-]{22,128})/.exec(location.hash) ?? [];
  if (!secret) return;
  keepInTab(code, secret);
  history.replaceState(null, '', location.pathname);
}

/** Those who joined from this browser and are members still. */
export function returning(room: RoomPart): (Identity & { name: string; present: boolean })[] {
  return identitiesAt(room.code).flatMap((identity) => {
    const person = room.people.find(({ id }) => id === identity.member);
    return person ? { ...identity, name: person.name, present: person.present } : [];
  });
}

/** Who a new tab is, when there is no need to ask. */
function obviousIdentity(code: string): Identity | undefined {
  const { table, refused, wanted } = useConnection.getState();
  if (table?.room.you || tabSecret(code) === wanted?.secret) return undefined;
  if (refused === 'locked') return identitiesAt(code)[0];
  const [only, ...others] = table ? returning(table.room) : [];
  return only && !only.present && others.length === 0 ? only : undefined;
}

export function carryOnAs({ code, secret }: Identity): void {
  keepInTab(code, secret);
  openTable(code, secret);
}

/**
 * Keeps a table open while its page is shown. A new tab looks in as a stranger first: if this
 * browser's member is here already, the tab may be meant for a second player.
 */
export function useOpenTable(code: string): void {
  useEffect(() => {
    const open = (): void => {
      adoptLinkedSecret(code);
      const { wanted } = useConnection.getState();
      const secret = tabSecret(code) ?? newSecret();
      if (wanted?.code !== code || wanted.secret !== secret) openTable(code, secret);
    };
    const stopWatching = useConnection.subscribe(({ table, refused }, before) => {
      const isFirstAnswer = !before.table && !before.refused && (table || refused);
      const identity = isFirstAnswer && obviousIdentity(code);
      if (identity) carryOnAs(identity);
      if (refused === 'unknown-table') forgetTable(code);
    });
    open();
    addEventListener('hashchange', open);
    return () => {
      removeEventListener('hashchange', open);
      stopWatching();
      closeTable();
    };
  }, [code]);
}
