// Which device a request or a socket comes from.
import { type Device, deviceWith, hashOf } from '../store/devices.ts';
import { isRevoked } from '../store/revocations.ts';
import type { Db } from '../store/schema.ts';

/** As a browser sent them. Either may outlive the other, and then renews it. */
export interface Tokens {
  readonly cookie: string | null;
  readonly stored: string | null;
}

export interface Caller {
  /** The hash of the token that it is known by, or will be. */
  readonly token: string;
  /** Null until something has been stored of it. */
  readonly device: Device | null;
}

/** The cookie's comes first. */
export function hashesOf({ cookie, stored }: Tokens): string[] {
  return [...new Set([cookie, stored])].filter((token) => token !== null).map(hashOf);
}

/** Null for a program, which sends no token. */
export async function identify(db: Db, tokens: Tokens): Promise<Caller | 'signed-out' | null> {
  const hashes = hashesOf(tokens);
  for (const token of hashes) {
    const device = await deviceWith(db, token);
    if (device) return { token, device };
  }
  // A page can replace its stored token, and not its cookie.
  const token = hashes.at(-1);
  if (!token) return null;
  return (await isRevoked(db, 'token', token)) ? 'signed-out' : { token, device: null };
}
