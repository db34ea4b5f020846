// The page's one client, and its state for components. Only this file knows the transport.
import { type Trouble as ClientTrouble, createClient } from '@kings-corner/client';
import { socketIoTransport } from '@kings-corner/client/socket-io';
import { create } from 'zustand';
import { BASE, reloadOnce } from '../browser/page.ts';
import { rememberSecret } from '../memory/identities.ts';

/** What the client knows to have gone wrong, or else the page. */
export type Trouble = ClientTrouble | 'dead-link';

export const client = createClient(socketIoTransport(BASE));

export const useConnection = create(() => client.getState());

/** The latest thing to tell the reader of, as a new object each time. */
export const useTrouble = create<{ latest: { readonly code: Trouble } | null }>(() => ({
  latest: null,
}));

export function report(code: Trouble): void {
  useTrouble.setState({ latest: { code } });
}

/** A locked room sends no snapshot to say that its member is one no longer. */
export function forgetSeat(): void {
  const { wanted, known } = client.getState();
  if (wanted && known) rememberSecret({ ...known.room, you: null }, wanted.secret);
}

client.subscribe(() => {
  const before = useConnection.getState();
  const state = client.getState();
  const { wanted, known, refused } = state;
  // The page stays as it is while a newer one loads.
  if (refused === 'wrong-protocol' && reloadOnce()) return;
  if (wanted && known && known.room !== before.known?.room) {
    rememberSecret(known.room, wanted.secret);
  }
  if (refused === 'put-out' && before.refused !== refused) forgetSeat();
  if (state.trouble !== before.trouble || wanted !== before.wanted) {
    useTrouble.setState({ latest: state.trouble });
  }
  useConnection.setState(state);
});
