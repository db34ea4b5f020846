// Whether this device gets notifications, and turning them on and off.
import { currentLanguage } from '@kings-corner/messages';
import { useEffect } from 'react';
import { create } from 'zustand';
import { useLanguageTag } from '../../base/browser/hooks.ts';
import { registerWorker } from '../../base/browser/offline.ts';
import { baseUrl } from '../../base/browser/page.ts';
import { closeShown, requestFor, subscribeWith } from '../../base/browser/push.ts';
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

const useStanding = create<{ state: Notifications; serverKey: string; hasLapsed: boolean }>(() => ({
  state: 'unknown',
  serverKey: '',
  hasLapsed: false,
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

async function subscriptionFor(): Promise<PushSubscription> {
  await registerWorker(currentLanguage().tag);
  const { pushManager } = await navigator.serviceWorker.ready;
  const { serverKey, hasLapsed } = useStanding.getState();
  useStanding.setState({ hasLapsed: false });
  return subscribeWith(pushManager, serverKey, hasLapsed);
}

async function subscribe(): Promise<boolean> {
  const overdue = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const subscription = await Promise.race([subscriptionFor(), overdue]).catch(() => null);
  if (!subscription) return false;
  const language = currentLanguage().tag;
  return (await callPerson('subscribe', { ...requestFor(subscription), language })).ok;
}

function stateOf(serverKey: string | null, isWanted: boolean): Notifications {
  if (serverKey === null) return 'impossible';
  if (!hasPush()) return needsHomeScreen() ? 'needsHomeScreen' : 'impossible';
  if (Notification.permission === 'denied') return 'blocked';
  return isWanted && Notification.permission === 'granted' ? 'on' : 'off';
}

async function findOut(): Promise<void> {
  const answer = await callPerson('pushKey', {});
  if (!answer.ok) return;
  const { key, isSubscribed, hasLapsed = false } = answer.value;
  const state = stateOf(key, isSubscribed || hasLapsed);
  useStanding.setState({ state, serverKey: key ?? '', hasLapsed });
  // Not every browser tells the worker when it replaces a subscription, and the language may be new.
  if (state === 'on' && !(await subscribe()) && hasLapsed)
    useStanding.setState({ state: 'failed' });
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
  useStanding.setState({ state: (await subscribe()) ? 'on' : 'failed' });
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
  const worker = await ownWorker();
  if (worker) await closeShown(worker, code);
}
