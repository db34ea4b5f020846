// `kings-corner/bot`. Its documented types are in api.d.ts.
import { randomUUID } from 'node:crypto';
import { createClient } from '@kings-corner/client';
import { socketIoTransport } from '@kings-corner/client/socket-io';
import { parseLink, parsePrivatePart } from '@kings-corner/protocol';
import type * as Api from './api.d.ts';
import { untilEnd } from './ending.ts';
import { BotError } from './errors.ts';
import { Player } from './player.ts';

export { BotError };

export const play: typeof Api.play = async (text, choose, options = {}) => {
  const { name = 'Bot', secret = randomUUID(), signal } = options;
  const link = parseLink(String(text));
  if (!link?.site || !URL.canParse(link.site)) throw new BotError('bad-link');
  const part = parsePrivatePart(link.hash);
  const seatSecret = part?.kind === 'me' ? part.secret : null;
  signal?.throwIfAborted();

  const client = createClient(socketIoTransport(new URL(link.site)));
  const player = new Player(client, seatSecret ? null : name, choose);
  const done = new AbortController();
  const aborted = new Promise<never>((_resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason), { signal: done.signal });
  });
  try {
    client.open({ code: link.code, secret: seatSecret ?? secret });
    return await Promise.race([untilEnd(client), player.keepPlaying(), aborted]);
  } finally {
    done.abort();
    client.close();
  }
};
