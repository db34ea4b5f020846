import { randomId } from '@kings-corner/client';
import { itemAt, range } from '@kings-corner/rules';
import { SEATS, type Sight } from '../load/player.ts';
import { type OpenTable, type Seat, Table } from '../load/table.ts';
import { Waiter } from '../load/waiter.ts';
import { Wire } from '../load/wire.ts';

interface State {
  readonly G: Sight;
  readonly _stateID: number;
}

type Message =
  | [event: 'sync', match: string, sync: { state: State }]
  | [event: 'update', match: string, state: State]
  | [event: 'matchData'];

/** Sends what the framework's own client does, without its Redux store. */
async function takeSeat(
  port: number,
  match: string,
  playerID: string,
  waiter: Waiter,
): Promise<Seat> {
  let state: State;
  const wire = new Wire<Message>({
    port,
    waiter,
    namespace: 'kings',
    onMessage(message) {
      if (message[0] === 'sync') state = message[2].state;
      if (message[0] === 'update') state = message[2];
    },
  });
  await wire.ready();
  wire.emit('sync', match, playerID, null, SEATS);
  await waiter.until(() => state !== undefined);

  function play(action: string): void {
    const move = { type: 'MAKE_MOVE', payload: { type: 'act', args: [action], playerID } };
    wire.emit('update', move, state._stateID, match, playerID);
  }

  return {
    get version() {
      return state._stateID;
    },
    get sight() {
      return state.G;
    },
    play,
    deal: () => play('deal'),
    close: () => wire.close(),
  };
}

export const openTable: OpenTable = async (ports) => {
  const waiter = new Waiter();
  const match = randomId();
  const seats: Seat[] = [];
  for (const seat of range(SEATS)) {
    seats.push(await takeSeat(itemAt(ports, 0), match, String(seat), waiter));
  }
  return new Table(seats, waiter);
};
