// What the server must do on every engine. `npm test` runs it on SQLite and on PostgreSQL inside
// Node, and `npm run test:cluster` on a real PostgreSQL.
import { describe } from 'vitest';
import { claimsContract } from '../people/claims-contract.ts';
import { daysContract } from '../people/days-contract.ts';
import { devicesContract } from '../people/devices-contract.ts';
import { forgetContract } from '../people/forget-contract.ts';
import { linksContract } from '../people/links-contract.ts';
import { pairingContract } from '../people/pairing-contract.ts';
import { progressContract } from '../people/progress-contract.ts';
import { recordContract } from '../people/record-contract.ts';
import { seasonsContract } from '../people/seasons-contract.ts';
import { seatsContract } from '../people/seats-contract.ts';
import { testServer } from '../support/server.ts';
import { lifetimesContract } from './lifetimes-contract.ts';
import { reminderContract } from './reminder-contract.ts';
import { roomsContract } from './rooms-contract.ts';

const PARTS = {
  rooms: roomsContract,
  lifetimes: lifetimesContract,
  seats: seatsContract,
  'seat links': linksContract,
  devices: devicesContract,
  claims: claimsContract,
  pairing: pairingContract,
  records: recordContract,
  'daily deals': daysContract,
  progress: progressContract,
  seasons: seasonsContract,
  'game night': reminderContract,
  'Forget me': forgetContract,
};

/** `openEngine` gives an empty database each time. */
export function storeContract(name, openEngine) {
  for (const [part, contract] of Object.entries(PARTS)) {
    describe(`${name}: ${part}`, () =>
      contract((options) => testServer({ openEngine, ...options })));
  }
}
