// One request to a push service: RFC 8030, encrypted by RFC 8291 and signed by RFC 8292.
import { createHmac } from 'node:crypto';
import { HOUR_MS, type PushMessage } from '@kings-corner/protocol';
import type { Resources } from '../resources.ts';
import { contactFor } from './contact.ts';
import { pushKeys } from './keys.ts';
import { parseEndpoint, type Subscription } from './subscription.ts';

const ANSWER_MS = 10_000;
/** Half the life of a token. Apple asks that one is not made for each message. */
const TOKEN_PERIOD_MS = 6 * HOUR_MS;
const TOPIC_BYTES = 24;
const LONGEST_REASON = 300;
/** Windows' service throttles with 406, where the others send 429. */
const PASSING_STATUSES = [406, 408, 429];

export type Delivery =
  | { readonly outcome: 'taken' | 'gone' | 'refused' }
  /** `waitMs` is how long the service asked to be left alone. */
  | { readonly outcome: 'later'; readonly waitMs: number };

/** `Retry-After` is seconds or a date. A date is by the service's clock, where it gives that. */
function waitAskedFor(headers: Headers, now: number): number {
  const asked = headers.get('retry-after') ?? '';
  if (/^\d+$/.test(asked)) return Number(asked) * 1000;
  const theirNow = Date.parse(headers.get('date') ?? '') || now;
  return Math.max(0, Date.parse(asked) - theirNow || 0);
}

function deliveryOf({ ok, status, headers }: Response, now: number): Delivery {
  if (ok) return { outcome: 'taken' };
  if (status === 404 || status === 410) return { outcome: 'gone' };
  const mayPass = PASSING_STATUSES.includes(status) || status >= 500;
  return mayPass
    ? { outcome: 'later', waitMs: waitAskedFor(headers, now) }
    : { outcome: 'refused' };
}

/** Why a service refused, in its own words. Windows' says it in a header, and the others in the body. */
async function reasonIn({ headers, body }: Response, { pathname, search }: URL): Promise<string> {
  const reader = body?.getReader();
  const start = await reader?.read().catch(() => null);
  await reader?.cancel().catch(() => {});
  const text = headers.get('x-wns-error-description') ?? new TextDecoder().decode(start?.value);
  const secret = search.split('=').at(-1) || pathname.split('/').at(-1);
  return (secret ? text.replaceAll(secret, '…') : text).slice(0, LONGEST_REASON);
}

/** A message replaces an undelivered one with its topic. The service must not learn the code. */
function topicOf({ code }: PushMessage, { keys }: Subscription): string {
  const hash = createHmac('sha256', keys.auth).update(code).digest();
  return hash.toString('base64url', 0, TOPIC_BYTES);
}

export class PushSender {
  private tokens = { period: 0, made: new Map<string, string>() };

  constructor(private readonly resources: Resources) {}

  /** Rejects only if the store is out of reach. */
  async deliver(to: Subscription, message: PushMessage, lifeMs: number): Promise<Delivery> {
    const { fetch, clock, log } = this.resources;
    const endpoint = parseEndpoint(to.endpoint);
    if (!endpoint) return { outcome: 'gone' };
    const { encrypt } = await import('web-push');
    const { p256dh, auth } = to.keys;
    const body = encrypt(p256dh, auth, JSON.stringify(message), 'aes128gcm').cipherText;
    const headers = {
      Authorization: await this.authorization(endpoint.origin, contactFor(to.contact)),
      'Content-Encoding': 'aes128gcm',
      'Content-Type': 'application/octet-stream',
      TTL: String(Math.floor(lifeMs / 1000)),
      Topic: topicOf(message, to),
      // Android holds anything less back while the phone sleeps.
      Urgency: 'high',
    };
    const timeout = new AbortController();
    const cancel = clock.after(ANSWER_MS, () => timeout.abort());
    // The rest of an endpoint is a secret.
    const service = endpoint.host;
    try {
      const request = { method: 'POST', headers, body, signal: timeout.signal };
      const response = await fetch(endpoint, { ...request, redirect: 'manual' });
      const delivery = deliveryOf(response, clock.now());
      if (delivery.outcome === 'taken' || delivery.outcome === 'gone') {
        await response.body?.cancel();
      } else {
        const err = new Error(`Status ${response.status}`);
        const reason = await reasonIn(response, endpoint);
        log.warn({ err, service, reason }, 'A push service did not take a notification');
      }
      return delivery;
    } catch (err) {
      log.warn({ err, service }, 'A push service did not answer');
      return { outcome: 'later', waitMs: 0 };
    } finally {
      cancel();
    }
  }

  private async authorization(audience: string, contact: string): Promise<string> {
    const { store, clock } = this.resources;
    const period = Math.floor(clock.now() / TOKEN_PERIOD_MS);
    if (period !== this.tokens.period) this.tokens = { period, made: new Map() };
    const { made } = this.tokens;
    const name = `${audience} ${contact}`;
    const known = made.get(name);
    if (known) return known;
    const { getVapidHeaders } = await import('web-push');
    const { publicKey, privateKey } = await pushKeys(store);
    const signed = getVapidHeaders(audience, contact, publicKey, privateKey, 'aes128gcm');
    made.set(name, signed.Authorization);
    return signed.Authorization;
  }
}
