// The few things that a client takes from where it runs. Node and every browser have them.
import type { Clock } from '@kings-corner/protocol';

declare function setTimeout(call: () => void, ms: number): unknown;
declare function clearTimeout(timer: unknown): void;
declare const performance: { now(): number };
declare const crypto: { getRandomValues(bytes: Uint8Array): Uint8Array };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

/** Counts as `performance.now()` does, so a device whose date is wrong still counts down right. */
export const steadyClock: Clock = {
  now: () => performance.now(),
  after(ms, call) {
    const timer = setTimeout(call, ms);
    return () => clearTimeout(timer);
  },
};

/** Not `crypto.randomUUID`, which a page on plain http does not have. */
export function randomId(length = 8): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

export function bytesAsJson(value: unknown): number {
  return new TextEncoder().encode(JSON.stringify(value)).length;
}
