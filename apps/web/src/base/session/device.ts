// The token that identifies this browser to the server when it has no cookie.
import { randomId } from '@kings-corner/client';
import * as v from 'valibot';
import { stored } from '../browser/storage.ts';

const TOKEN_LENGTH = 32;

const inBrowser = stored('localStorage', 'device', v.string(), '');
const inTab = stored('sessionStorage', 'device', v.string(), '');

/** This tab's, which stays the same when another tab stores a new one. */
let inUse = '';

function keep(token: string): string {
  inBrowser.write(token);
  if (!inBrowser.isSaved()) inTab.write(token);
  return token;
}

export function newSecret(): string {
  return randomId(TOKEN_LENGTH);
}

export function deviceToken(): string {
  inUse ||= inTab.read() || inBrowser.read() || keep(newSecret());
  return inUse;
}

/** Replaces a revoked token. Says whether it made the new one, or found that another tab had. */
export function replaceToken(): boolean {
  const shared = inBrowser.read();
  const isFirst = shared === '' || shared === inUse;
  inTab.remove();
  inUse = isFirst ? newSecret() : shared;
  if (isFirst) keep(inUse);
  return isFirst;
}

/** A tab that made a token because storage was empty has signed nobody out. */
export function onTokenReplacedElsewhere(call: () => void): void {
  inBrowser.watch(
    (token, change) => change?.oldValue && inUse && token && token !== inUse && call(),
  );
}
