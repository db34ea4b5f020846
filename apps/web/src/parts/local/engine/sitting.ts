import { createClient } from '@kings-corner/client';
import type { GameKind } from '@kings-corner/protocol';
import { localTransport, Rooms } from '@kings-corner/room';
import { createRoom, type Room } from '../../../base/session/room.ts';
import type { Challenge } from '../../challenge/challenge.ts';
import { parseChallenge } from '../../challenge/link.ts';
import type { SavedGame } from './saved-games.ts';
import { servicesFor } from './services.ts';

const ONLOOKER = 'onlooker-with-no-seat-or-hand';

/** A saved game that is open in this tab, with a client for each person at it. */
export interface Sitting {
  readonly kind: GameKind;
  readonly code: string;
  readonly daily: SavedGame['daily'];
  readonly challenge: Challenge | null;
  /** By seat, and null for a computer's. */
  readonly clients: readonly (Room | null)[];
  readonly host: Room;
  /** The room sends it no hand, so it is what everyone may see. */
  readonly onlooker: Room;
  close(): void;
}

export function sitDown(kind: GameKind, { room, daily, challenge }: SavedGame): Sitting {
  const { code, members, seats, owner } = room;
  const rooms = new Rooms(servicesFor(kind));
  const open = (secret: string): Room => {
    const client = createRoom(createClient(localTransport(rooms)), { isHosted: false });
    client.open({ code, secret });
    return client;
  };
  const byMember = new Map(members.map(({ id, key }) => [id, open(key)]));
  // Last, so that once it has the room, everyone is at the table.
  const onlooker = open(ONLOOKER);
  return {
    kind,
    code,
    daily,
    challenge: challenge ? parseChallenge(challenge) : null,
    clients: seats.map(({ id }) => byMember.get(id) ?? null),
    host: byMember.get(owner ?? '') ?? onlooker,
    onlooker,
    close() {
      for (const client of [...byMember.values(), onlooker]) client.close();
      void rooms.close();
    },
  };
}
