// What the screens may ask of the open room.
import type { Created } from '@kings-corner/client';
import type { Intent, RoomIntentName } from '@kings-corner/protocol';
import { newSecret } from '../memory/identities.ts';
import { faceFor } from '../person/store.ts';
import { client, report } from './store.ts';

export type { Created };

export const { send, move: sendAction } = client;

/** Sends an intent, shows any refusal, and says whether the server confirmed it. */
export async function ask<Name extends RoomIntentName>(
  name: Name,
  intent: Intent<Name>,
): Promise<boolean> {
  const trouble = await send(name, intent);
  if (trouble) report(trouble);
  return trouble === null;
}

/** Makes a room and leaves it open. */
export function createTable(intent: Omit<Intent<'create'>, 'secret'>): Promise<Created> {
  return client.create({ face: faceFor(intent.name), ...intent, secret: newSecret() });
}
