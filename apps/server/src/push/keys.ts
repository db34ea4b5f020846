import * as z from 'zod';
import { sharedValue } from '../store/meta.ts';
import type { Writer } from '../store/transaction.ts';

const keysSchema = z.object({ publicKey: z.string(), privateKey: z.string() });

export type PushKeys = z.output<typeof keysSchema>;

/** Made when first needed. Every subscription is tied to them, so they never change. */
export async function pushKeys(store: Writer): Promise<PushKeys> {
  const { generateVAPIDKeys } = await import('web-push');
  return sharedValue(store, 'push-keys', keysSchema, generateVAPIDKeys);
}
