import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { text } from 'node:stream/consumers';
import { connect } from '../support/client.ts';
import { settled } from '../support/table.ts';

/** Unlike `fetch`, it can set any header and trust a given certificate. */
export async function getPage(url, options = {}) {
  const { get } = url.startsWith('https') ? https : http;
  const [response] = await once(get(url, { agent: false, ...options }), 'response');
  const html = await text(response);
  const attribute = (start) =>
    new RegExp(`${start}="(.*?)"`).exec(html)?.[1].replaceAll('&quot;', '"');
  return {
    status: response.statusCode,
    headers: response.headers,
    html,
    /** Where a browser would look for the page's files and socket. */
    base: new URL(attribute('<base href') ?? '', url).href,
    config: JSON.parse(attribute('name="kings-corner" content') ?? 'null'),
    preview: (name) => attribute(`property="og:${name}" content`),
  };
}

/** Connects as the page at `base` does: by websocket if it can, else by polling. */
export function connectAsPage(base, { secret, ...options } = {}) {
  const { origin, pathname } = new URL(base);
  return connect(origin, secret, {
    path: `${pathname}socket.io`,
    transports: ['websocket', 'polling'],
    tryAllTransports: true,
    withCredentials: true,
    extraHeaders: { origin },
    ...options,
  });
}

/** Seats clients that are already connected, the first as host, for a game of one round. */
export async function seatAll(clients, settings = {}) {
  const [host, ...guests] = clients;
  const rules = { preset: 'classic', rounds: 1 };
  await host.do('create', { secret: host.secret, name: 'Host', rules });
  await host.do('configure', settings);
  for (const guest of guests) {
    await guest.open(host.room.code);
    await guest.do('join', { name: 'Guest' });
  }
  await settled(clients);
  return clients;
}

export async function startWith(clients, settings = {}) {
  await seatAll(clients, settings);
  await clients[0].do('start');
  await settled(clients);
  return clients;
}
