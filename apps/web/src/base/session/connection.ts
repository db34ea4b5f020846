// The page's one client, and its state for components. Only this file knows the transport.
import { type Trouble as ClientTrouble, createClient } from '@kings-corner/client';
import { socketIoTransport } from '@kings-corner/client/socket-io';
import { create } from 'zustand';
import { BASE, CONFIG, reloadOnce } from '../browser/page.ts';
import { deviceToken } from './device.ts';

/** What the client knows to have gone wrong, or else the page. */
export type Trouble = ClientTrouble | 'dead-link' | 'not-sent';

export const client = createClient(
  socketIoTransport(BASE, () => ({ device: deviceToken(), build: CONFIG.build })),
);

export const useConnection = create(() => client.getState());

/** The latest thing to tell the reader of, as a new object each time. */
export const useTrouble = create<{ latest: { readonly code: Trouble } | null }>(() => ({
  latest: null,
}));

export function report(code: Trouble): void {
  useTrouble.setState({ latest: { code } });
}

/** The message being typed. One that did not get through comes back here, so nobody types it twice. */
export const useDraft = create(() => ({ text: '' }));

export function returnToDraft(text: string): void {
  useDraft.setState((draft) => ({ text: `${draft.text} ${text}`.trim() }));
}

client.subscribe(() => {
  const before = useConnection.getState();
  const state = client.getState();
  const { wanted, refused, trouble } = state;
  // The page stays as it is while a newer one loads.
  if (refused === 'wrong-protocol' && reloadOnce()) return;
  if (wanted?.code !== before.wanted?.code) useDraft.setState({ text: '' });
  if (trouble?.text && trouble !== before.trouble) returnToDraft(trouble.text);
  if (trouble !== before.trouble || wanted !== before.wanted) {
    useTrouble.setState({ latest: trouble });
  }
  useConnection.setState(state);
});
