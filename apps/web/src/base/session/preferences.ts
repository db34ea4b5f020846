import { BOT_LEVELS } from '@kings-corner/protocol';
import * as v from 'valibot';
import { create } from 'zustand';
import { stored } from '../browser/storage.ts';

/** Each field falls back by itself, so one that a later release changes costs no other. */
const fields = v.object({
  name: v.fallback(v.string(), ''),
  face: v.fallback(v.nullable(v.string()), null),
  help: v.fallback(v.boolean(), true),
  /** Browsers have stored 'colour' so spelled. */
  sort: v.fallback(v.picklist(['rank', 'colour', 'own']), 'rank'),
  sound: v.fallback(v.picklist(['turn', 'all', 'off']), 'all'),
  aloud: v.fallback(v.boolean(), false),
  felt: v.fallback(v.picklist(['green', 'blue', 'wine', 'slate']), 'green'),
  easy: v.fallback(v.boolean(), false),
  /** `easy` was chosen on this device, and the server has yet to confirm it. */
  isEasyUnsent: v.fallback(v.boolean(), false),
  largeCards: v.fallback(v.boolean(), false),
  hollowRed: v.fallback(v.boolean(), false),
  leftHanded: v.fallback(v.boolean(), false),
  tipsSeen: v.fallback(v.array(v.string()), []),
  declinedNotifications: v.fallback(v.boolean(), false),
  botLevel: v.fallback(v.picklist(BOT_LEVELS), 'normal'),
  /** Where others reach this server, when the host had to be asked. */
  inviteBase: v.fallback(v.nullable(v.string()), null),
  /** The rules of the last table hosted here. The server checks them when they are used. */
  lastRules: v.fallback(v.record(v.string(), v.unknown()), {}),
});

/** Easy view took the place of the earlier releases' large cards. */
const schema = v.pipe(
  fields,
  v.transform(({ largeCards, ...kept }) =>
    largeCards ? { ...kept, easy: true, isEasyUnsent: true } : kept,
  ),
);

export type Preferences = v.InferOutput<typeof schema>;

const DEFAULTS = v.parse(schema, {});

const saved = stored('localStorage', 'preferences', schema, DEFAULTS);

export const usePreferences = create<Preferences>(() => DEFAULTS);

export function loadPreferences(): void {
  usePreferences.setState(saved.read());
}

export function prefer(changes: Partial<Preferences>): void {
  // Another tab may have changed others since this one loaded.
  saved.write({ ...saved.read(), ...changes });
  usePreferences.setState(changes);
}
