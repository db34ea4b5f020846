// Every call that the page makes about its person goes through here. See docs/people.md.
import { PAGE_HEADER } from '@kings-corner/protocol';
import type {
  PersonAnswer,
  PersonCall,
  PersonRefusal,
  PersonRequest,
} from '@kings-corner/protocol/person';
import { BASE } from '../browser/page.ts';

const PATIENCE_MS = 8000;

export type PersonTrouble = PersonRefusal | 'offline';

export type Outcome<Value> =
  | { readonly ok: true; readonly value: Value }
  | { readonly ok: false; readonly trouble: PersonTrouble };

async function post<Call extends PersonCall>(
  call: Call,
  request: PersonRequest<Call>,
): Promise<Outcome<PersonAnswer<Call>>> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const response = await fetch(new URL(`api/person/${call}`, BASE), {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', [PAGE_HEADER]: BASE.href },
      body: JSON.stringify(request),
      // Under a stricter policy the browser would send `Origin: null`, which the server refuses.
      referrerPolicy: 'same-origin',
      signal: patience.signal,
    });
    if (response.ok) return { ok: true, value: await response.json() };
    const { code = 'offline' }: { code?: PersonTrouble } = await response.json();
    return { ok: false, trouble: code };
  } catch {
    // An answer in any other form is a proxy's, so the server was not reached.
    return { ok: false, trouble: 'offline' };
  } finally {
    clearTimeout(timer);
  }
}

/** Never throws. `no-cookie` means that the browser refuses cookies. */
export async function callPerson<Call extends PersonCall>(
  call: Call,
  request: PersonRequest<Call>,
): Promise<Outcome<PersonAnswer<Call>>> {
  const first = await post(call, request);
  // That refusal brings a cookie, which a second try takes back.
  return !first.ok && first.trouble === 'no-cookie' ? post(call, request) : first;
}
