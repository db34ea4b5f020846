// The least that a game on Socket.IO does: no rules, no checks, no store.
import { createServer } from 'node:http';
import type { Snapshot } from '@kings-corner/protocol';
import { Server, type Socket } from 'socket.io';
import { announce } from './listen.ts';

/** A snapshot of the median size, from a real game. */
const SNAPSHOT: Snapshot = {
  version: 120,
  play: {
    last: '5f0c2a91',
    turn: 2,
    piles: {
      N: '9H 8S 7D',
      E: 'JC TD 9S',
      S: '6H 5C',
      W: '4S 3D 2C',
      NE: 'KD QS JH TC',
      SE: 'KC QH JS TH',
      SW: 'KH QC JD',
      NW: '',
    },
    hand: 'QD 8C 7H 5S 3C AH',
    handSizes: [3, 2, 6, 4],
    stock: 16,
    totals: [6, 3, 11, 4],
    pot: 0,
    remaining: null,
    logFrom: 4,
    log: ['TC>NE 2C>W'],
  },
};

const http = createServer();
const tables = new Map<string, Socket[]>();

new Server(http, { serveClient: false }).on('connection', (socket) => {
  const { table } = socket.handshake.auth;
  const seats = tables.get(table) ?? [];
  tables.set(table, seats);
  seats.push(socket);
  socket.emit('snapshot', SNAPSHOT);
  socket.on('move', (_intent, acknowledge) => {
    acknowledge({ ok: true });
    for (const seat of seats) seat.emit('snapshot', SNAPSHOT);
  });
});

http.listen(0, '127.0.0.1', () => announce(http));
