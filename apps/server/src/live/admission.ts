import type { RefusalCode } from '@kings-corner/protocol';
import { SOCKETS } from '../limits.ts';
import { memberByKey } from '../room/people.ts';
import type { Room } from '../room/room.ts';
import { maySee } from '../room/views.ts';
import type { Audience } from './audience.ts';

/** Members and onlookers are counted apart, so that no crowd can keep a player out. */
export function whyNotAdmitted(room: Room, key: string, audience: Audience): RefusalCode | null {
  const isOnlooker = (other: string): boolean => !memberByKey(room.table, other);
  if (!maySee(room, key)) return 'locked';
  const isCrowded =
    audience.count((other) => other === key) >= SOCKETS.perPerson ||
    (isOnlooker(key) && audience.count(isOnlooker) >= SOCKETS.onlookers);
  return isCrowded ? 'too-many-people' : null;
}
