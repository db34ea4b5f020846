// Who may set up a game, and move it on.
import { isRegular, isSeated, isUnderWay, memberWith, phaseOf } from '../roles.ts';
import type { RoomPart } from '../snapshots.ts';
import {
  asHost,
  asMember,
  asOwner,
  asPlayer,
  inGame,
  inLobby,
  type Permissions,
  unless,
  type Verdict,
} from './checks.ts';

/** With no host present, any player may keep their game going. */
const toKeepGoing = (room: RoomPart): Verdict =>
  isSeated(room, room.you) && !memberWith(room, room.host)?.present ? null : asHost(room);

export const GAME = {
  configure(room, { rules, teams = room.teams, name, ourRules, call, locked }) {
    const changesGame = rules !== undefined || teams !== room.teams;
    const liftsLock = locked === false && room.settings.locked && room.lockedBy !== room.you;
    const isForOwner = liftsLock || [name, ourRules, call].some((field) => field !== undefined);
    return (
      asHost(room) ?? (isForOwner ? asOwner(room) : null) ?? (changesGame ? inLobby(room) : null)
    );
  },
  start(room) {
    // At a slow table the host may not look in for days.
    const isOwnRematch =
      room.settings.slow && phaseOf(room) === 'over' && isRegular(room) && isSeated(room, room.you);
    return (isOwnRematch ? null : asHost(room)) ?? unless(!isUnderWay(room), 'game-in-play');
  },
  ready: (room) => asPlayer(room) ?? inGame(room),
  seen: asMember,
  deal: (room) => toKeepGoing(room) ?? inGame(room),
  pause: (room, { paused = !room.game?.paused }) =>
    (paused ? asHost(room) : toKeepGoing(room)) ?? inGame(room),
  lastRound: (room) => asHost(room) ?? inGame(room),
  lobby: asHost,
} satisfies Partial<Permissions>;
