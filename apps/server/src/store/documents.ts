// A document is JSON behind its checksum, so that damage which leaves valid JSON is noticed too.
import { crc32 } from 'node:zlib';
import * as z from 'zod';

const CHECKSUM_DIGITS = 8;

function checksumOf(json: string): string {
  return crc32(json).toString(16).padStart(CHECKSUM_DIGITS, '0');
}

export function seal(value: unknown): string {
  const json = JSON.stringify(value);
  return checksumOf(json) + json;
}

/** Whether it is a document that has not changed since it was written. */
export function isSealed(text: unknown): text is string {
  if (typeof text !== 'string') return false;
  const json = text.slice(CHECKSUM_DIGITS);
  return json !== '' && text.startsWith(checksumOf(json));
}

/** Null if it is damaged. An error could quote hands and keys, so there is none to log. */
export function unseal<Value>(text: unknown, schema: z.core.$ZodType<Value>): Value | null {
  if (!isSealed(text)) return null;
  return z.safeParse(schema, JSON.parse(text.slice(CHECKSUM_DIGITS))).data ?? null;
}
