// Shows what the server pushes, and opens its table.
import { PAGE_HEADER, PATHS, type PushMessage } from '@kings-corner/protocol';
import type { PersonAnswer, PersonCall, PersonRequest } from '@kings-corner/protocol/person';
import { awaitsYou, showBadge } from '../src/base/browser/badge.ts';
import { closeShown, requestFor, subscribeWith } from '../src/base/browser/push.ts';
import { BASE } from './release.ts';

declare const self: ServiceWorkerGlobalScope;

/** Null if the server refuses. The device is known by its cookie. */
async function callPerson<Call extends PersonCall>(
  call: Call,
  request: PersonRequest<Call>,
): Promise<PersonAnswer<Call> | null> {
  const response = await fetch(`${BASE}api/person/${call}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', [PAGE_HEADER]: BASE },
    body: JSON.stringify(request),
    referrerPolicy: 'same-origin',
  });
  return response.ok ? response.json() : null;
}

/** The count is asked for, since a message may have waited days on its way. */
async function updateBadge(): Promise<void> {
  const answer = await callPerson('tables', {});
  if (answer) await showBadge(answer.tables.filter(awaitsYou).length);
}

/** The browser replaced or lost its subscription. If this fails, the page mends it on its next visit. */
export async function resubscribe(replacement?: PushSubscription | null): Promise<void> {
  const { key, isSubscribed, hasLapsed } = (await callPerson('pushKey', {})) ?? {};
  if (!key || !(isSubscribed || hasLapsed)) return;
  const { pushManager } = self.registration;
  const subscription = replacement ?? (await subscribeWith(pushManager, key, hasLapsed));
  await callPerson('subscribe', requestFor(subscription));
}

/** Every push is shown: Safari ends the subscription of a worker that keeps one quiet. */
export async function notify({ code, title, body, lang, dir }: PushMessage): Promise<void> {
  // Without `renotify`, one that replaces another of its table would arrive in silence.
  const options = { body, lang, dir, tag: code, renotify: true, icon: `${BASE}icon-192.png` };
  // Safari does not replace a notification by its tag.
  await closeShown(self.registration, code).catch(() => {});
  await self.registration.showNotification(title, options);
  await updateBadge().catch(() => {});
}

export async function openTable(code: string): Promise<void> {
  const address = BASE + PATHS.room(code);
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  // An invite's address may end in its sender's language.
  const open = pages.find(({ url }) => url.split(/[?#]/)[0] === address);
  await (open ? open.focus() : self.clients.openWindow(address));
}
