// Who may do what. A room asks before it acts, and a page asks before it offers a control.
import type { RoomPart } from '../snapshots.ts';
import type { Asked, GuardedName, Permissions, Verdict } from './checks.ts';
import { GAME } from './game.ts';
import { GAME_NIGHT } from './game-night.ts';
import { HELP } from './help.ts';
import { PEOPLE } from './people.ts';
import { SEATS } from './seats.ts';
import { TALK } from './talk.ts';

const PERMISSIONS: Permissions = { ...PEOPLE, ...SEATS, ...GAME, ...GAME_NIGHT, ...HELP, ...TALK };

/** Why the viewer of `room` may not ask this now, or null if they may. */
export function whyRefused<Name extends GuardedName>(
  room: RoomPart,
  name: Name,
  intent: Asked<Name>,
): Verdict {
  return PERMISSIONS[name](room, intent);
}
