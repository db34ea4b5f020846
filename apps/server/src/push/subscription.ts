import * as z from 'zod';

/** How to reach one device, as it is stored with that device. */
export const subscriptionSchema = z.object({
  endpoint: z.string(),
  keys: z.object({ p256dh: z.string(), auth: z.string() }),
  /** The site's address as the device knows it. See `contactFor`. */
  contact: z.string(),
  /** That of the device's page, for a person who has chosen none. */
  language: z.string().optional(),
  /** The service has ended it. It is kept to say that the device still wants notifications. */
  hasLapsed: z.literal(true).optional(),
  /** The service asked to be left alone until then. */
  notBefore: z.number().optional(),
  /** The last message that it took, noted only when that must be sent again for another device. */
  took: z.string().optional(),
});

export type Subscription = z.output<typeof subscriptionSchema>;

/** Chrome and its kin, Chromium's own builds, and Firefox. */
const HOSTS = ['fcm.googleapis.com', 'jmt17.google.com', 'updates.push.services.mozilla.com'];
/** Safari and Edge, which use many hosts. */
const DOMAINS = ['push.apple.com', 'notify.windows.com'];

/**
 * An endpoint comes from a page, and the server will post to it. So only a browser maker's push
 * service is accepted. Gives the address in its normal form, or null.
 */
export function parseEndpoint(text: string): URL | null {
  if (!URL.canParse(text)) return null;
  const url = new URL(text);
  const { protocol, hostname, port, username, password } = url;
  if (protocol !== 'https:' || port || username || password) return null;
  const [, parent = ''] = /^[a-z\d-]+\.(.+)$/.exec(hostname) ?? [];
  return HOSTS.includes(hostname) || DOMAINS.includes(parent) ? url : null;
}
