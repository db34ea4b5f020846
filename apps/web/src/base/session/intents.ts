// What the screens may ask of the open room.
import type { Created } from '@kings-corner/client';
import type { Intent, RoomIntentName } from '@kings-corner/protocol';
import { client, report } from './connection.ts';

export type { Created };

export const { send, move: sendAction, create: createTable } = client;

/** Sends an intent, shows any refusal, and says whether the server confirmed it. */
export async function ask<Name extends RoomIntentName>(
  name: Name,
  intent: Intent<Name>,
): Promise<boolean> {
  const trouble = await send(name, intent);
  if (trouble) report(trouble);
  return trouble === null;
}
