// Who a push service is told is sending: the `sub` of RFC 8292.
import { isIP } from 'node:net';

const NO_CONTACT = 'mailto:nobody@example.com';
/** The endings that are reserved, or that home routers and offices use. */
const PRIVATE_NAME =
  /\.(local|localhost|localdomain|internal|intranet|private|lan|home|corp|arpa|alt|test|example|invalid|fritz\.box)$/;

/** Apple answers `BadJwtToken` to a sender with no contact, or one that is not on the internet. */
export function contactFor(site: string): string {
  const { protocol, hostname, origin } = new URL(site);
  const name = hostname.replace(/\.$/, '');
  const isPublic = name.includes('.') && !isIP(name) && !PRIVATE_NAME.test(name);
  return protocol === 'https:' && isPublic ? origin : NO_CONTACT;
}
