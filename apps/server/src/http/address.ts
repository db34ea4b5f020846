import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import proxyAddress from 'proxy-addr';
import type { TrustsProxy } from '../settings.ts';

/** Whom the limits count a request against. With IPv6 one household has a whole /64 to pick from. */
export function visitorAddress(request: IncomingMessage, trustsProxy: TrustsProxy): string {
  const text = proxyAddress(request, trustsProxy);
  if (!ipaddr.isValid(text)) return text;
  const address = ipaddr.process(text);
  return address.kind() === 'ipv6' ? address.toByteArray().slice(0, 8).join() : address.toString();
}
