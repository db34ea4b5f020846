// How messages leave a socket: cheaply, and never into a buffer without end.
import type { Socket } from 'socket.io';
import { Decoder, type Packet } from 'socket.io-parser';
import { SOCKETS } from '../limits.ts';

/** Writes what Socket.IO's own encoder does, without first searching each packet for binary data. */
class Encoder {
  encode({ type, nsp, id, data }: Packet): string[] {
    const namespace = nsp === '/' ? '' : `${nsp},`;
    return [`${type}${namespace}${id ?? ''}${JSON.stringify(data) ?? ''}`];
  }
}

export const TEXT_PARSER = { Encoder, Decoder };

/** Socket.IO buffers without limit for a reader that has stalled. Only `close(true)` frees that. */
export function hangUpWhenStalled(connection: Socket['conn']): void {
  let unsent = 0;
  connection.on('flush', () => {
    unsent = 0;
  });
  connection.on('packetCreate', ({ data = '' }: { data?: string }) => {
    if (unsent > SOCKETS.unsentCharacters) connection.close(true);
    unsent += data.length;
  });
}

/**
 * Between two moves a socket's empty buffer grows old, and once it has been used it would keep its
 * packets until the next full collection. With thousands of tables that lengthens every pause.
 */
export function forgetSentPackets(connection: Socket['conn']): void {
  let sending: unknown[] | null = null;
  connection.on('flush', (packets: unknown[]) => {
    sending = packets;
  });
  connection.on('drain', () => {
    sending?.fill(null);
    sending = null;
  });
}
