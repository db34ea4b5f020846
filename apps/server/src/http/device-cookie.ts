// The cookie that holds a device's token.

import { randomBytes } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { DEVICE_HEADER, PERSON_LIMITS } from '@kings-corner/protocol';
import type { DeviceLabel } from '@kings-corner/protocol/person';
import Bowser from 'bowser';
import { parseCookie, stringifySetCookie } from 'cookie';
import * as z from 'zod';
import type { Tokens } from '../people/caller.ts';
import { sharedValue } from '../store/meta.ts';
import type { Writer } from '../store/transaction.ts';

const tokenSchema = z
  .string()
  .regex(/^[\w-]{22,128}$/)
  .nullable()
  .catch(null);
const LONGEST_AGENT = 512;
const LONGEST_LABEL = 40;

/** The page's base address. Its path must be one that a cookie can name. */
export const pageSchema = z
  .url({ protocol: /^https?$/ })
  .max(1024)
  .transform((text) => new URL(text))
  .refine(({ pathname }) => /^[^;]*\/$/.test(pathname), 'must end in a slash, and hold no ;');

/** Cookies ignore ports, so two servers on one host need two names. */
export async function cookieName(store: Writer): Promise<string> {
  return `kings-corner-${await sharedValue(store, 'id', z.string(), () => randomBytes(6).toString('hex'))}`;
}

export function labelOf(agent = ''): DeviceLabel {
  if (agent === '') return { browser: null, system: null };
  const { browser, os, platform } = Bowser.parse(agent.slice(0, LONGEST_AGENT));
  const short = (name = ''): string | null => name.slice(0, LONGEST_LABEL) || null;
  const system = os.name === 'iOS' ? (platform.model ?? os.name) : os.name;
  return { browser: short(browser.name), system: short(system) };
}

/** A browser's socket can send no header, so there `stored` comes from the handshake. */
export function tokensOf(
  { headers }: IncomingMessage,
  name: string,
  stored: unknown = headers[DEVICE_HEADER.toLowerCase()],
): Tokens {
  const cookie = headers.cookie && parseCookie(headers.cookie)[name];
  return { cookie: tokenSchema.parse(cookie ?? null), stored: tokenSchema.parse(stored ?? null) };
}

/**
 * With no token, it deletes the cookie. Safari keeps an `HttpOnly` cookie past the week after which
 * it clears what a script stored. A home network has only http, so `Secure` follows the page.
 */
export function formatCookie(name: string, token: string | null, page: URL): string {
  return stringifySetCookie(name, token ?? '', {
    httpOnly: true,
    sameSite: 'strict',
    secure: page.protocol === 'https:',
    path: page.pathname,
    maxAge: token ? PERSON_LIMITS.cookieDays * 24 * 60 * 60 : 0,
  });
}
