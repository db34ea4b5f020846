// The room that a screen shows. A provider hands it down, so no screen knows its transport.

import type { Client, ClientState, Trouble as ClientTrouble } from '@kings-corner/client';
import type { Intent, RoomIntentName } from '@kings-corner/protocol';
import { createContext, use } from 'react';
import { createStore, type StoreApi, useStore } from 'zustand';
import { reloadOnce } from '../browser/page.ts';

/** What the client knows to have gone wrong, or else the page. */
export type Trouble = ClientTrouble | 'dead-link' | 'not-sent';

interface RoomState extends Omit<ClientState, 'trouble'> {
  /** The latest thing that went wrong, as a new object each time. */
  readonly trouble: { readonly code: Trouble } | null;
  /** The chat message being typed. */
  readonly draft: string;
}

/** A client, with what the page keeps beside it. Its functions may be passed around on their own. */
export interface Room extends Client {
  /** False for a game on this device, which has no chat, no link and nobody to wait for. */
  readonly isHosted: boolean;
  readonly store: StoreApi<RoomState>;
  /** Sends an intent, shows any refusal, and says whether the room confirmed it. */
  ask<Name extends RoomIntentName>(name: Name, intent: Intent<Name>): Promise<boolean>;
  /** Shows the reader what went wrong. */
  report(code: Trouble): void;
  /** Puts a message that did not get through back in the field, so nobody types it twice. */
  returnToDraft(text: string): void;
}

/** One tap sends it again, and it would spoil what is being typed. */
const REACTION = /^\p{Extended_Pictographic}$/u;

export function createRoom(client: Client, { isHosted }: Pick<Room, 'isHosted'>): Room {
  let before = client.getState();
  const store = createStore<RoomState>(() => ({ ...before, draft: '' }));
  const report: Room['report'] = (code) => store.setState({ trouble: { code } });
  const returnToDraft: Room['returnToDraft'] = (text) => {
    if (!REACTION.test(text)) store.setState(({ draft }) => ({ draft: `${draft} ${text}`.trim() }));
  };

  client.subscribe(() => {
    const [was, state] = [before, client.getState()];
    const { trouble, ...rest } = state;
    // The page stays as it is while a newer one loads.
    if (state.refused === 'wrong-protocol' && reloadOnce()) return;
    before = state;
    if (state.wanted?.code !== was.wanted?.code) store.setState({ draft: '' });
    if (trouble?.text && trouble !== was.trouble) returnToDraft(trouble.text);
    store.setState(trouble !== was.trouble || state.wanted !== was.wanted ? state : rest);
  });

  return {
    ...client,
    isHosted,
    store,
    report,
    returnToDraft,
    async ask(name, intent) {
      const trouble = await client.send(name, intent);
      if (trouble) report(trouble);
      return trouble === null;
    },
  };
}

export const RoomContext = createContext<Room | null>(null);

export function useRoom(): Room {
  const room = use(RoomContext);
  if (!room) throw new Error('No room was provided');
  return room;
}

export function useRoomState<Value>(select: (state: RoomState) => Value): Value {
  return useStore(useRoom().store, select);
}
