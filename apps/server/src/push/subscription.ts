import { z } from 'zod';

/** How to reach one device, as it is stored with that device. */
export const subscriptionSchema = z.object({
  endpoint: z.string(),
  keys: z.object({ p256dh: z.string(), auth: z.string() }),
  /** Tells the push service who is sending: the `sub` of RFC 8292. */
  contact: z.string(),
  /** That of the device's page, for a person who has chosen none. */
  language: z.string().optional(),
  /** The service asked to be left alone until then. */
  notBefore: z.number().optional(),
  /** The last message that it took, noted only when that must be sent again for another device. */
  took: z.string().optional(),
});

export type Subscription = z.output<typeof subscriptionSchema>;
