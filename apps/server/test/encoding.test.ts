import { Encoder, PacketType } from 'socket.io-parser';
import { expect, test } from 'vitest';
import { TEXT_PARSER } from '../src/sockets/wire.ts';

test.each([
  { type: PacketType.CONNECT, nsp: '/', data: { sid: 'abc' } },
  { type: PacketType.CONNECT_ERROR, nsp: '/other', data: { message: 'Invalid namespace' } },
  { type: PacketType.DISCONNECT, nsp: '/' },
  { type: PacketType.EVENT, nsp: '/', data: ['snapshot', { version: 1, room: undefined }] },
  { type: PacketType.ACK, nsp: '/', id: 0, data: [{ ok: true }] },
])('a packet of type $type is encoded as Socket.IO would', (packet) => {
  expect(new TEXT_PARSER.Encoder().encode(packet)).toEqual(new Encoder().encode(packet));
});
