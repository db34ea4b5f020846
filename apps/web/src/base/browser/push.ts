// Subscribing to Web Push, which both the page and the service worker do.

import type { PersonRequest } from '@kings-corner/protocol/person';
import { base64url } from './base64url.ts';

/** A browser may still hold a subscription that has lapsed at its service, and would give it again. */
export async function subscribeWith(
  pushManager: PushManager,
  applicationServerKey: string,
  hasLapsed = false,
): Promise<PushSubscription> {
  const old = await pushManager.getSubscription();
  // A server whose data was replaced has new keys.
  if (old && (hasLapsed || base64url(old.options.applicationServerKey) !== applicationServerKey)) {
    await old.unsubscribe();
  }
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

export function requestFor(subscription: PushSubscription): PersonRequest<'subscribe'> {
  const [p256dh, auth] = [subscription.getKey('p256dh'), subscription.getKey('auth')];
  return {
    endpoint: subscription.endpoint,
    keys: { p256dh: base64url(p256dh), auth: base64url(auth) },
  };
}

export async function closeShown(worker: ServiceWorkerRegistration, tag: string): Promise<void> {
  // Safari has this only where it has notifications.
  if (!('getNotifications' in worker)) return;
  for (const notification of await worker.getNotifications({ tag })) notification.close();
}
