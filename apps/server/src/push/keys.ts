import { z } from 'zod';
import { serverValue } from '../store/draft.ts';
import type { Notes } from '../store/notes.ts';

const keysSchema = z.object({ publicKey: z.string(), privateKey: z.string() });

export type PushKeys = z.output<typeof keysSchema>;

/** Made when first needed. Every subscription is tied to them, so they never change. */
export async function pushKeys(notes: Notes): Promise<PushKeys> {
  const { generateVAPIDKeys } = await import('web-push');
  const stored = await serverValue(notes, 'push-keys', () => JSON.stringify(generateVAPIDKeys()));
  return keysSchema.parse(JSON.parse(stored));
}
