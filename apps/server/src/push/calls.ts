// The calls by which a device asks for notifications.

import { ECDH } from 'node:crypto';
import type { Handler, Visit, Writing } from '../people/visit.ts';
import { devicesOf, writeDevice } from '../store/devices.ts';
import { pushKeys } from './keys.ts';
import { parseEndpoint } from './subscription.ts';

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
  { store, device, isPushOn },
) => ({
  key: isPushOn ? (await pushKeys(store)).publicKey : null,
  isSubscribed: Boolean(device?.push && !device.push.hasLapsed),
  hasLapsed: device?.push?.hasLapsed,
});

export const subscribe: Handler<'subscribe', Writing<Visit>> = async (request, visit) => {
  const { db, device, browser, isPushOn } = visit;
  if (!device) return 'no-person';
  if (!isPushOn) return 'push-off';
  // The service worker knows no language.
  const { keys, language = device.push?.language } = request;
  const endpoint = parseEndpoint(request.endpoint)?.href;
  if (!endpoint) return 'unknown-push-service';
  if (!isOnCurve(keys.p256dh)) return 'bad-request';
  // A page says it again at each visit, which must not undo a wait that the service asked for.
  const known =
    device.push?.endpoint === endpoint && !device.push.hasLapsed ? device.push : undefined;
  if (known?.keys.auth === keys.auth && known.language === language) return {};

  for (const other of device.person ? await devicesOf(db, device.person) : []) {
    if (other.push?.endpoint === endpoint) await writeDevice(db, { ...other, push: null });
  }
  const contact = browser.page.origin;
  await writeDevice(db, { ...device, push: { ...known, endpoint, keys, language, contact } });
  return {};
};

export const unsubscribe: Handler<'unsubscribe', Writing<Visit>> = async (
  _request,
  { db, device },
) => {
  if (device) await writeDevice(db, { ...device, push: null });
  return {};
};
