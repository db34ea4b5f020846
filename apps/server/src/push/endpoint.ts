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
