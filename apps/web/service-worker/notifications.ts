// Shows what the server pushes, and opens its table. See docs/slow-games.md.
import { PAGE_HEADER, PATHS, type PushMessage } from '@kings-corner/protocol';
import type { PersonAnswer } from '@kings-corner/protocol/person';
import { awaitsYou, showBadge } from '../src/base/browser/badge.ts';
import { BASE } from './release.ts';

declare const self: ServiceWorkerGlobalScope;

/** The count is asked for, since a message may have waited days on its way. */
async function updateBadge(): Promise<void> {
  const response = await fetch(`${BASE}api/person/tables`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', [PAGE_HEADER]: BASE },
    body: '{}',
    referrerPolicy: 'same-origin',
  });
  if (!response.ok) return;
  const { tables }: PersonAnswer<'tables'> = await response.json();
  await showBadge(tables.filter(awaitsYou).length);
}

/** Every push is shown: Safari ends the subscription of a worker that keeps one quiet. */
export async function notify({ code, title, body, lang, dir }: PushMessage): Promise<void> {
  // Without `renotify`, one that replaces another of its table would arrive in silence.
  const options = { body, lang, dir, tag: code, renotify: true, icon: `${BASE}icon-192.png` };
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
