// Whether this device gets notifications, and turning them on and off. See docs/slow-games.md.
import { currentLanguage } from '@kings-corner/messages';
import { useEffect } from 'react';
import { create } from 'zustand';
import { useLanguageTag } from '../../base/browser/hooks.ts';
import { registerWorker } from '../../base/browser/offline.ts';
import { baseUrl } from '../../base/browser/page.ts';
import { callPerson } from '../../base/session/calls.ts';
import { usePersonState } from '../../base/session/person.ts';

/** A browser that cannot reach its push service may never say so. */
const PATIENCE_MS = 20_000;

export type Notifications =
  | 'unknown'
  /** Plain http, a browser without Web Push, or a server with it turned off. */
  | 'impossible'
  | 'needsHomeScreen'
  | 'blocked'
  | 'off'
  | 'on'
  /** The last try to turn them on or off did not work. */
  | 'failed';

const useStanding = create<{ state: Notifications; serverKey: string }>(() => ({
  state: 'unknown',
  serverKey: '',
}));

function hasPush(): boolean {
  const hasParts =
    'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;
  return hasParts && 'permission' in Notification && 'requestPermission' in Notification;
}

/** Only Safari on an iPhone or iPad has this flag and no Web Push. Its Home Screen apps have both. */
function needsHomeScreen(): boolean {
  return isSecureContext && 'standalone' in navigator && navigator.standalone === false;
}

function base64url(bytes: ArrayBuffer | null): string {
  const base64 = btoa(String.fromCharCode(...new Uint8Array(bytes ?? new ArrayBuffer(0))));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

async function subscriptionFor(applicationServerKey: string): Promise<PushSubscription> {
  await registerWorker(currentLanguage().tag);
  const { pushManager } = await navigator.serviceWorker.ready;
  const old = await pushManager.getSubscription();
  // A server whose data was replaced has new keys.
  if (old && base64url(old.options.applicationServerKey) !== applicationServerKey) {
    await old.unsubscribe();
  }
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

async function subscribe(serverKey: string): Promise<boolean> {
  const overdue = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const subscription = await Promise.race([subscriptionFor(serverKey), overdue]).catch(() => null);
  if (!subscription) return false;
  const [p256dh, auth] = [subscription.getKey('p256dh'), subscription.getKey('auth')];
  const answer = await callPerson('subscribe', {
    endpoint: subscription.endpoint,
    keys: { p256dh: base64url(p256dh), auth: base64url(auth) },
    language: currentLanguage().tag,
  });
  return answer.ok;
}

function stateOf(serverKey: string | null, isSubscribed: boolean): Notifications {
  if (serverKey === null) return 'impossible';
  if (!hasPush()) return needsHomeScreen() ? 'needsHomeScreen' : 'impossible';
  if (Notification.permission === 'denied') return 'blocked';
  return isSubscribed && Notification.permission === 'granted' ? 'on' : 'off';
}

async function findOut(): Promise<void> {
  const answer = await callPerson('pushKey', {});
  if (!answer.ok) return;
  const { key, isSubscribed } = answer.value;
  const state = stateOf(key, isSubscribed);
  useStanding.setState({ state, serverKey: key ?? '' });
  // A browser may replace its subscription at any time, and the page its language.
  if (key !== null && state === 'on') await subscribe(key);
}

export function useNotifications(): Notifications {
  const revision = usePersonState((person) => person.revision);
  const language = useLanguageTag();
  const { state } = useStanding();
  useEffect(() => {
    if (language) void findOut();
  }, [revision, language]);
  return state;
}

/** Safari asks for permission only straight after a tap, so nothing is awaited before that. */
export async function turnOn(): Promise<void> {
  const permission = await Notification.requestPermission();
  if (permission !== 'granted') {
    useStanding.setState({ state: permission === 'denied' ? 'blocked' : 'off' });
    return;
  }
  useStanding.setState({
    state: (await subscribe(useStanding.getState().serverKey)) ? 'on' : 'failed',
  });
}

async function ownWorker(): Promise<ServiceWorkerRegistration | undefined> {
  return hasPush()
    ? navigator.serviceWorker.getRegistration(baseUrl()).catch(() => undefined)
    : undefined;
}

/** If the server is not told, it learns from the push service with its next message. */
export async function turnOff(): Promise<void> {
  const subscription = await (await ownWorker())?.pushManager.getSubscription();
  const [answer] = await Promise.all([
    callPerson('unsubscribe', {}),
    subscription?.unsubscribe().catch(() => false),
  ]);
  useStanding.setState({ state: answer.ok ? 'off' : 'failed' });
}

export async function closeNotificationOf(code: string): Promise<void> {
  const shown = await (await ownWorker())?.getNotifications({ tag: code });
  for (const notification of shown ?? []) notification.close();
}
