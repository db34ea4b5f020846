// Lets the page open with no network, and shows notifications.
import { notify, openTable, resubscribe } from './notifications.ts';
import { answerNavigation, isOwnPage } from './pages.ts';
import { checkRelease, dropOldReleases, fetchFile, isOwnFile, storeRelease } from './release.ts';

declare const self: ServiceWorkerGlobalScope;

self.addEventListener('install', (event) => {
  // Taking over reloads no page, and an open one still finds the files of its own release.
  event.waitUntil(storeRelease().then(() => self.skipWaiting()));
});

self.addEventListener('activate', (event) => {
  event.waitUntil(Promise.all([dropOldReleases(), self.clients.claim()]));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET') return;
  if (isOwnPage(request)) event.respondWith(answerNavigation(request));
  else if (isOwnFile(request)) event.respondWith(fetchFile(request));
});

self.addEventListener('message', (event) => {
  // With no network it fails, and the page asks again later.
  event.waitUntil(checkRelease((language) => event.source?.postMessage(language)).catch(() => {}));
});

self.addEventListener('push', (event) => {
  if (event.data) event.waitUntil(notify(event.data.json()));
});

self.addEventListener('pushsubscriptionchange', (event) => {
  event.waitUntil(resubscribe(event.newSubscription));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.tag));
});
