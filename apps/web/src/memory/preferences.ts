import { BOT_LEVELS } from '@kings-corner/protocol';
import * as z from 'zod/mini';
import { create } from 'zustand';
import { stored } from '../browser/storage.ts';

/** Each field falls back by itself, so one that a later release changes costs no other. */
const schema = z.object({
  name: z.catch(z.string(), ''),
  face: z.catch(z.nullable(z.string()), null),
  help: z.catch(z.boolean(), true),
  /** Browsers have stored 'colour' so spelled. */
  sort: z.catch(z.enum(['rank', 'colour', 'own']), 'rank'),
  sound: z.catch(z.enum(['turn', 'all', 'off']), 'turn'),
  felt: z.catch(z.enum(['green', 'blue', 'wine', 'slate']), 'green'),
  largeCards: z.catch(z.boolean(), false),
  hollowRed: z.catch(z.boolean(), false),
  leftHanded: z.catch(z.boolean(), false),
  tipsSeen: z.catch(z.array(z.string()), []),
  botLevel: z.catch(z.enum(BOT_LEVELS), 'normal'),
  /** Where others reach this server, when the host had to be asked. */
  inviteBase: z.catch(z.nullable(z.string()), null),
  /** The rules of the last table hosted here. The server checks them when they are used. */
  lastRules: z.catch(z.record(z.string(), z.unknown()), {}),
});

export type Preferences = z.infer<typeof schema>;

const saved = stored('localStorage', 'preferences', schema, z.parse(schema, {}));

export const usePreferences = create<Preferences>(saved.read);

export function prefer(changes: Partial<Preferences>): void {
  // Another tab may have changed others since this one loaded.
  saved.write({ ...saved.read(), ...changes });
  usePreferences.setState(changes);
}
