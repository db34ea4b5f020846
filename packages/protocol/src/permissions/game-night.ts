// Who may set the time of the next game, and answer it.
import { asHost, asMember, type Permissions } from './checks.ts';

export const GAME_NIGHT = {
  schedule: asHost,
  callOff: asHost,
  rsvp: asMember,
} satisfies Partial<Permissions>;
