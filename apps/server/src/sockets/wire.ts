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

/**
 * Socket.IO buffers without limit for a reader that has stalled, and only `close(true)` frees that.
 * V8 also promotes an idle socket's buffer to the old generation, where it would keep the packets
 * that it has sent until the next full collection. With thousands of tables that lengthens every pause.
 */
export function boundSendBuffer(connection: Socket['conn']): void {
  let unsent = 0;
  let sending: unknown[] = [];
  connection.on('packetCreate', ({ data = '' }: { data?: string }) => {
    if (unsent > SOCKETS.unsentCharacters) connection.close(true);
    unsent += data.length;
  });
  connection.on('flush', (packets: unknown[]) => {
    unsent = 0;
    sending = packets;
  });
  connection.on('drain', () => sending.fill(null));
}
