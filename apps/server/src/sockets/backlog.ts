import type { Socket } from 'socket.io';
import { SOCKETS } from '../limits.ts';

/** Socket.IO buffers without limit for a reader that has stalled, until a discarding close. */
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
