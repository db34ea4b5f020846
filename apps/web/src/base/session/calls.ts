// Every call that the page makes about its person goes through here.
import { DEVICE_HEADER, PAGE_HEADER } from '@kings-corner/protocol';
import type {
  PersonAnswer,
  PersonCall,
  PersonRefusal,
  PersonRequest,
} from '@kings-corner/protocol/person';
import { baseUrl } from '../browser/page.ts';
import { deviceToken } from './device.ts';

const PATIENCE_MS = 8000;

export type PersonTrouble = PersonRefusal | 'offline';

export type Outcome<Value> =
  | { readonly ok: true; readonly value: Value }
  | { readonly ok: false; readonly trouble: PersonTrouble };

let onRevoked: (() => void) | undefined;

/** Calls back when the server answers that the device's token has been revoked. */
export function onTokenRevoked(call: () => void): void {
  onRevoked = call;
}

export function post<Call extends PersonCall>(
  call: Call,
  request: PersonRequest<Call>,
  signal?: AbortSignal,
): Promise<Response> {
  return fetch(new URL(`api/person/${call}`, baseUrl()), {
    method: 'POST',
    headers: {
      'Content-Type': 'application/json',
      [PAGE_HEADER]: baseUrl().href,
      [DEVICE_HEADER]: deviceToken(),
    },
    body: JSON.stringify(request),
    // Under a stricter policy the browser would send `Origin: null`, which the server refuses.
    referrerPolicy: 'same-origin',
    signal,
  });
}

/** Never throws. */
export async function callPerson<Call extends PersonCall>(
  call: Call,
  request: PersonRequest<Call>,
): Promise<Outcome<PersonAnswer<Call>>> {
  const token = deviceToken();
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const response = await post(call, request, patience.signal);
    const body = await response.json();
    // What was asked before a sign-out must not be shown after it.
    if (token !== deviceToken()) return { ok: false, trouble: 'signed-out' };
    if (response.ok) return { ok: true, value: body };
    const { code = 'offline' }: { code?: PersonTrouble } = body;
    if (code === 'signed-out') onRevoked?.();
    return { ok: false, trouble: code };
  } catch {
    // A response that is not JSON came from a proxy.
    return { ok: false, trouble: 'offline' };
  } finally {
    clearTimeout(timer);
  }
}
