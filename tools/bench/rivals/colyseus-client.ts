import type { Room } from '@colyseus/sdk';
import { itemAt, range } from '@kings-corner/rules';
import WebSocket from 'ws';
import { SEATS } from '../load/player.ts';
import { type OpenTable, type Seat, Table } from '../load/table.ts';
import { Waiter } from '../load/waiter.ts';

// The SDK would take Node's own WebSocket, which is slower than the one that the others get.
Object.assign(globalThis, { WebSocket });
const { Client } = await import('@colyseus/sdk');

function seatIn(room: Room, seat: number, waiter: Waiter): Seat {
  room.reconnection.enabled = false;
  room.onStateChange(() => waiter.check());
  room.onMessage('refused', () => waiter.fail('Colyseus refused a move'));
  room.onLeave(() => waiter.fail('Colyseus hung up'));
  return {
    get version() {
      return room.state.version ?? 0;
    },
    get sight() {
      const { turn, piles, players } = room.state;
      return { turn: turn < 0 ? null : turn, piles, hand: players[seat].hand };
    },
    play: (action) => room.send('act', action),
    deal: () => room.send('act', 'deal'),
    close: () => void room.leave(false),
  };
}

export const openTable: OpenTable = async (ports) => {
  const waiter = new Waiter();
  const client = new Client(`http://127.0.0.1:${itemAt(ports, 0)}`);
  const first = await client.create('kings');
  const seats = [seatIn(first, 0, waiter)];
  for (const seat of range(SEATS).slice(1)) {
    seats.push(seatIn(await client.joinById(first.roomId), seat, waiter));
  }
  await waiter.until(() => seats.every(({ version }) => version > 0));
  return new Table(seats, waiter);
};
