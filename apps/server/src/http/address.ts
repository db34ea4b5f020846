import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import type { Logger } from 'pino';
import proxyAddress from 'proxy-addr';
import { warnOnce } from '../log.ts';
import type { TrustsProxy } from '../settings.ts';

/** With IPv6 one household has a whole /64 to pick from. */
function householdOf(text: string): string {
  if (!ipaddr.isValid(text)) return text;
  const address = ipaddr.process(text);
  return address.kind() === 'ipv6' ? address.toByteArray().slice(0, 8).join() : address.toString();
}

/** Gives the function that says whom the limits count a request against. */
export function visitorAddresses(
  trustsProxy: TrustsProxy,
  log: Logger,
): (request: IncomingMessage) => string {
  const warnOfProxy = warnOnce(
    log,
    'A proxy that TRUST_PROXY does not cover sent a request. Its visitors share one set of limits',
  );
  return (request) => {
    const sender = request.socket.remoteAddress;
    if (request.headers['x-forwarded-for'] && sender && !trustsProxy(sender, 0)) warnOfProxy();
    return householdOf(proxyAddress(request, trustsProxy));
  };
}
