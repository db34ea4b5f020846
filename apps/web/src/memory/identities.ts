// Who this browser is at each table: one secret for each member that has joined from it.
import { randomId } from '@kings-corner/client';
import type { RoomPart } from '@kings-corner/protocol';
import * as z from 'zod/mini';
import { stored } from '../browser/storage.ts';

const SECRET_LENGTH = 24;

const identity = z.object({
  code: z.string(),
  tableName: z.string(),
  member: z.string(),
  secret: z.string(),
  seenAt: z.number(),
});

export type Identity = z.infer<typeof identity>;

const inBrowser = stored('localStorage', 'identities', z.array(identity), []);
const inTab = stored('sessionStorage', 'secrets', z.record(z.string(), z.string()), {});

export function newSecret(): string {
  return randomId(SECRET_LENGTH);
}

export function tabSecret(code: string): string | null {
  return inTab.read()[code] ?? null;
}

export function keepInTab(code: string, secret: string): void {
  inTab.write({ ...inTab.read(), [code]: secret });
}

/** Latest first. */
export function identitiesAt(code: string): Identity[] {
  return inBrowser.read().filter((known) => known.code === code);
}

/** One entry for each table, latest first. */
export function knownTables(): Identity[] {
  const all = inBrowser.read();
  return all.filter(({ code }, index) => all.findIndex((other) => other.code === code) === index);
}

/** Notes what the server has said of a secret: that it is a member's, or is so no longer. */
export function rememberSecret({ code, name, you }: RoomPart, secret: string): void {
  const others = inBrowser
    .read()
    .filter((known) => known.code !== code || (known.secret !== secret && known.member !== you));
  if (you) keepInTab(code, secret);
  const current = you ? [{ code, tableName: name, member: you, secret, seenAt: Date.now() }] : [];
  inBrowser.write([...current, ...others]);
}

export function forgetTable(code: string): void {
  inBrowser.write(inBrowser.read().filter((known) => known.code !== code));
}
