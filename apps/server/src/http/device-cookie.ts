// The cookie that holds a device's key. docs/people.md gives the reason for each attribute.

import { randomBytes } from 'node:crypto';
import { PERSON_LIMITS } from '@kings-corner/protocol';
import type { DeviceLabel } from '@kings-corner/protocol/person';
import Bowser from 'bowser';
import { parseCookie, stringifySetCookie } from 'cookie';
import type { Request } from 'express';
import { z } from 'zod';
import type { Browser } from '../people/visit.ts';
import { serverValue } from '../store/draft.ts';
import type { Notes } from '../store/notes.ts';

const KEY = /^[\w-]{43}$/;
const LONGEST_AGENT = 512;
const LONGEST_LABEL = 40;

/** The page's base address. Its path must be one that a cookie can name. */
export const pageSchema = z
  .url({ protocol: /^https?$/ })
  .max(1024)
  .transform((text) => new URL(text))
  .refine(({ pathname }) => /^[^;]*\/$/.test(pathname), 'must end in a slash, and hold no ;');

export async function cookieName(notes: Notes): Promise<string> {
  return `kings-corner-${await serverValue(notes, 'id', () => randomBytes(6).toString('hex'))}`;
}

function labelOf(agent = ''): DeviceLabel {
  if (agent === '') return { browser: null, system: null };
  const { browser, os, platform } = Bowser.parse(agent.slice(0, LONGEST_AGENT));
  const short = (name = ''): string | null => name.slice(0, LONGEST_LABEL) || null;
  const system = os.name === 'iOS' ? (platform.model ?? os.name) : os.name;
  return { browser: short(browser.name), system: short(system) };
}

export function browserOf(request: Request, name: string, page: URL): Browser {
  const sent = parseCookie(request.get('cookie') ?? '')[name] ?? '';
  const hasCookie = KEY.test(sent);
  const key = hasCookie ? sent : randomBytes(32).toString('base64url');
  return { key, hasCookie, label: labelOf(request.get('user-agent')), page };
}

/** With no key, it deletes the cookie. */
export function formatCookie(name: string, key: string | null, page: URL): string {
  return stringifySetCookie(name, key ?? '', {
    httpOnly: true,
    sameSite: 'strict',
    secure: page.protocol === 'https:',
    path: page.pathname,
    maxAge: key ? PERSON_LIMITS.keptDays * 24 * 60 * 60 : 0,
  });
}
