import type { Socket } from 'socket.io';
import { SOCKETS } from '../limits.ts';

// From RFC 6455, section 5.2. A length from 126 on is written after a mark, in 2 or 8 bytes.
const WHOLE_TEXT_FRAME = 0x81;
const SHORT_MARK = 126;
const LONG_MARK = 127;
const ENGINE_MESSAGE = '4';

export function textFrame(text: string): Buffer {
  const length = Buffer.byteLength(text);
  const lengthBytes = length < SHORT_MARK ? 0 : length <= 0xffff ? 2 : 8;
  const frame = Buffer.allocUnsafe(2 + lengthBytes + length);
  frame[0] = WHOLE_TEXT_FRAME;
  if (lengthBytes === 0) frame[1] = length;
  else if (lengthBytes === 2) frame.writeUInt16BE(length, frame.writeUInt8(SHORT_MARK, 1));
  else frame.writeBigUInt64BE(BigInt(length), frame.writeUInt8(LONG_MARK, 1));
  frame.write(text, 2 + lengthBytes);
  return frame;
}

/**
 * For a connection that began as a websocket, and so never changes transport: each message is one
 * write to TCP. Engine.IO's queue, and the events it raises for each write, cost more than the game.
 */
export function writeDirectly(connection: Socket['conn']): void {
  const tcp = connection.request.socket;
  connection.write = (message) => {
    if (tcp.writableLength > SOCKETS.unsentCharacters) tcp.destroy();
    if (tcp.writable) tcp.write(textFrame(`${ENGINE_MESSAGE}${message}`));
    return connection;
  };
}
