import { randomId } from '@kings-corner/client';
import { itemAt, range } from '@kings-corner/rules';
import { SEATS, type Sight } from './player.ts';
import { type OpenTable, type Seat, Table } from './table.ts';
import { Waiter } from './waiter.ts';
import { Wire } from './wire.ts';

type Message = [answer: object] | [event: 'snapshot', snapshot: { play: Sight }];

/** Does the work of a real seat, choosing a move included, so that the server is paced alike. */
async function takeSeat(port: number, table: string, waiter: Waiter): Promise<Seat> {
  let sight: Sight | null = null;
  let version = 0;
  const wire = new Wire<Message>({
    port,
    waiter,
    auth: { table },
    onMessage([, snapshot]) {
      if (!snapshot) return;
      sight = snapshot.play;
      version += 1;
    },
  });
  const play = (action: string): void =>
    wire.ask('move', { id: randomId(), after: randomId(), action });
  await waiter.until(() => sight !== null);
  return {
    get version() {
      return version;
    },
    get sight() {
      if (!sight) throw new Error('The floor has sent nothing');
      return sight;
    },
    play,
    deal: () => play('deal'),
    close: () => wire.close(),
  };
}

export const openFloorTable: OpenTable = async (ports) => {
  const waiter = new Waiter();
  const table = randomId();
  const seats: Seat[] = [];
  for (const _ of range(SEATS)) seats.push(await takeSeat(itemAt(ports, 0), table, waiter));
  return new Table(seats, waiter);
};
