// What permissions are made of. Each gives its refusal, or null, so they chain with `??`.
import type { RoomRefusal } from '../answers.ts';
import type { Parsed, RoomIntentName } from '../intents.ts';
import { isHost, isRegular, isSeated, isUnderWay, memberWith } from '../roles.ts';
import type { RoomPart } from '../snapshots.ts';

/** A move is judged by the rules of the game, and every other intent here. */
export type GuardedName = Exclude<RoomIntentName, 'move'>;

/** A page gives only the fields that it knows before the person has chosen. */
export type Asked<Name extends GuardedName> = Partial<Parsed<Name>>;
export type Verdict = RoomRefusal | null;

export type Permissions = {
  [Name in GuardedName]: (room: RoomPart, intent: Asked<Name>) => Verdict;
};

export function unless(holds: unknown, code: RoomRefusal): Verdict {
  return holds ? null : code;
}

export const asMember = (room: RoomPart): Verdict => unless(room.you, 'not-a-member');
export const asPlayer = (room: RoomPart): Verdict =>
  asMember(room) ?? unless(isSeated(room, room.you), 'not-seated');
export const asRegular = (room: RoomPart): Verdict =>
  asMember(room) ?? unless(isRegular(room), 'not-a-regular');
export const asHost = (room: RoomPart): Verdict =>
  asMember(room) ?? unless(isHost(room), 'not-host');
export const asOwner = (room: RoomPart): Verdict =>
  asMember(room) ??
  unless(room.you === room.owner, 'not-owner') ??
  unless(!room.ownerUnconfirmed, 'owner-unconfirmed');

export const inLobby = (room: RoomPart): Verdict => unless(!room.game, 'game-in-play');
export const inGame = (room: RoomPart): Verdict => unless(isUnderWay(room), 'no-game');

export const aMember = (room: RoomPart, member: string | undefined): Verdict =>
  unless(memberWith(room, member), 'no-such-player');
export const away = (room: RoomPart, member: string | undefined): Verdict =>
  unless(!memberWith(room, member)?.present, 'not-away');
