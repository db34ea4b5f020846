import type { Intent, RoomIntentName } from '@kings-corner/protocol';
import { newSecret } from '../memory/identities.ts';
import { connect, emit, socket } from './socket.ts';
import { NO_TABLE, reportTrouble, type Trouble, useConnection } from './store.ts';
import { takeSnapshot } from './table.ts';

const CONNECT_MS = 12_000;

/** Resolves when `isReady` holds, or when it has taken too long. */
function waitFor(isReady: () => boolean, watch: (check: () => void) => () => void): Promise<void> {
  return new Promise((resolve) => {
    if (isReady()) return resolve();
    const finish = (): void => {
      clearTimeout(timer);
      stop();
      resolve();
    };
    const timer = setTimeout(finish, CONNECT_MS);
    const stop = watch(() => isReady() && finish());
  });
}

/** Sends an intent to the open table, and gives the reason unless the server confirmed it. */
export async function send<Name extends RoomIntentName>(
  name: Name,
  intent: Intent<Name>,
): Promise<Trouble | null> {
  const { getState, subscribe } = useConnection;
  const { wanted } = getState();
  await waitFor(() => getState().isOpen, subscribe);
  // The page may have gone to another table while it waited.
  if (getState().wanted !== wanted) return 'offline';
  return new Promise((resolve) => {
    emit(name, intent, (answer) => {
      if (answer?.ok && answer.snapshot) takeSnapshot(answer.snapshot);
      resolve(answer?.ok ? null : (answer?.code ?? 'offline'));
    });
  });
}

/** Sends an intent, shows any refusal, and says whether the server confirmed it. */
export async function ask<Name extends RoomIntentName>(
  name: Name,
  intent: Intent<Name>,
): Promise<boolean> {
  const trouble = await send(name, intent);
  if (trouble) reportTrouble(trouble);
  return trouble === null;
}

export type Created = { readonly code: string } | { readonly trouble: Trouble };

/** Makes a table and leaves it open. */
export async function createTable(intent: Omit<Intent<'create'>, 'secret'>): Promise<Created> {
  const secret = newSecret();
  connect();
  // A socket that the server turned away is not active: it does not try again by itself.
  await waitFor(
    () => socket.connected || !socket.active,
    (check) => {
      socket.on('connect', check).on('connect_error', check);
      return () => socket.off('connect', check).off('connect_error', check);
    },
  );
  if (!socket.active) return { trouble: useConnection.getState().refused ?? 'server-full' };
  return new Promise((resolve) => {
    emit('create', { ...intent, secret }, (answer) => {
      if (!answer?.ok || !answer.snapshot?.room) {
        return resolve({ trouble: answer && !answer.ok ? answer.code : 'offline' });
      }
      const { code } = answer.snapshot.room;
      useConnection.setState({ ...NO_TABLE, wanted: { code, secret } });
      takeSnapshot(answer.snapshot, true);
      resolve({ code });
    });
  });
}
