// The calls by which a device asks for notifications.

import { ECDH } from 'node:crypto';
import { isLoopback } from '../network.ts';
import { withSubscriptions, writePerson } from '../people/person.ts';
import type { Handler, Visit } from '../people/visit.ts';
import { pushKeys } from './keys.ts';
import { parseEndpoint } from './subscription.ts';

/** Apple refuses a sender with no contact, or one at localhost. */
const NO_CONTACT = 'mailto:nobody@example.com';

function contactFor({ protocol, hostname, origin }: URL): string {
  return protocol === 'https:' && !isLoopback(hostname) ? origin : NO_CONTACT;
}

/** RFC 8291 asks for this check. */
function isOnCurve(publicKey: string): boolean {
  try {
    ECDH.convertKey(publicKey, 'prime256v1', 'base64url');
    return true;
  } catch {
    return false;
  }
}

export const pushKey: Handler<'pushKey', Visit> = async (
  _request,
  { store, signedIn, isPushOn },
) => ({
  key: isPushOn ? (await pushKeys(store)).publicKey : null,
  isSubscribed: signedIn?.device.push !== undefined,
});

export const subscribe: Handler<'subscribe'> = async (
  { endpoint: given, keys, language },
  visit,
) => {
  const { draft, person, device, browser, isPushOn } = visit;
  if (!isPushOn) return 'push-off';
  const endpoint = parseEndpoint(given)?.href;
  if (!endpoint) return 'unknown-push-service';
  if (!isOnCurve(keys.p256dh)) return 'bad-request';
  // A page says it again at each visit, which must not undo a wait that the service asked for.
  const known = device.push?.endpoint === endpoint ? device.push : undefined;
  if (known?.keys.auth === keys.auth && known.language === language) return {};
  const subscribed = withSubscriptions(person, ({ id, push }) => {
    if (id === device.id)
      return { ...known, endpoint, keys, language, contact: contactFor(browser.page) };
    return push?.endpoint === endpoint ? undefined : push;
  });
  writePerson(draft, subscribed);
  return {};
};

export const unsubscribe: Handler<'unsubscribe'> = async (_request, { draft, person, device }) => {
  writePerson(
    draft,
    withSubscriptions(person, ({ id, push }) => (id === device.id ? undefined : push)),
  );
  return {};
};
