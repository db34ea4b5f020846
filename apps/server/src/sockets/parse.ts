import type { Refusal, RefusalCode } from '@kings-corner/protocol';
import type { z } from 'zod';

/** People can get these fields wrong themselves, so each has a code that a page can word. */
const TYPED_FIELDS = new Map<PropertyKey | undefined, RefusalCode>([
  ['name', 'bad-name'],
  ['text', 'bad-text'],
]);
const MAX_DETAIL = 200;

export function parseIntent<Parsed>(
  schema: z.ZodType<Parsed>,
  payload: unknown,
): { ok: true; intent: Parsed } | Refusal {
  const parsed = schema.safeParse(payload);
  if (parsed.success) return { ok: true, intent: parsed.data };
  const { path = [], message = '' } = parsed.error.issues[0] ?? {};
  const detail = `${path.join('.') || 'intent'}: ${message}`.slice(0, MAX_DETAIL);
  return { ok: false, code: TYPED_FIELDS.get(path[0]) ?? 'bad-intent', detail };
}
