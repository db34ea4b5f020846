// Help me: for one turn, a player shows their hand to one member, who points and cannot move.
import type { PlayPart, RoomPart } from '@kings-corner/protocol';
import { act, activeSeat, formatAction, formatCards, handOf, turnOf } from '@kings-corner/rules';
import { withAnnouncement } from './announcements.ts';
import { change, type Handler } from './decision.ts';
import { isPlayedByMember, memberById, memberByKey, seatById } from './members.ts';
import { type Member, matchOf, type Room } from './room.ts';

/** Whether the turn is this member's to play, in a paused game too. */
function hasTurn({ match, seats }: Room, member: Member | undefined): boolean {
  const turn = match && turnOf(match.game);
  const occupant = turn === null ? undefined : seats[turn];
  return occupant !== undefined && isPlayedByMember(occupant) && occupant.id === member?.id;
}

/** Every change passes through here before it is saved, so no handler has to end help itself. */
export function withHelpSettled(room: Room): Room {
  const { helping } = room;
  if (!helping) return room;
  const holds =
    room.settings.helpMe &&
    room.match?.game.round.turns.length === helping.turn &&
    hasTurn(room, memberByKey(room, helping.player)) &&
    memberByKey(room, helping.helper) !== undefined;
  return holds ? room : { ...room, helping: null };
}

/** A helper who is watching cannot then take up another hand of the round. */
function withHandKnown(room: Room, { id, key }: Member, seat: number): Room {
  const knowsOne = seatById(room, id) !== null || room.vacated.some((was) => was.key === key);
  return knowsOne ? room : { ...room, vacated: [...room.vacated, { key, seat }] };
}

/** Keeps only the latest for each player, since help on every turn would push out all other news. */
function withHelpTold(room: Room, by: Member, about: Member, now: number): Room {
  const earlier = room.announcements.find((one) => one.deed === 'helpMe' && one.by?.id === by.id);
  const told = withAnnouncement(room, 'helpMe', { by, about }, now);
  return { ...told, announcements: told.announcements.filter((one) => one !== earlier) };
}

export const helpMe: Handler<'helpMe'> = (room, { member }, player, { now }) => {
  const helper = memberById(room, member);
  if (!helper) return 'no-such-player';
  if (!hasTurn(room, player)) return 'not-your-turn';
  if (room.helping?.helper === helper.key) return 'repeat';
  const { game } = matchOf(room);
  const turn = game.round.turns.length;
  const helping = { player: player.key, helper: helper.key, turn, pointed: null };
  const shown = withHandKnown({ ...room, helping }, helper, activeSeat(game));
  return change(withHelpTold(shown, player, helper, now));
};

export const point: Handler<'point'> = (room, pointed) => {
  const { game, last } = matchOf(room);
  if (!room.helping) return 'no-help';
  if (pointed.after !== last) return 'stale';
  const outcome = act(game, activeSeat(game), pointed.action);
  return outcome.ok ? change({ ...room, helping: { ...room.helping, pointed } }) : outcome.code;
};

export const endHelp: Handler<'endHelp'> = (room) =>
  room.helping ? change({ ...room, helping: null }) : 'repeat';

/** What the whole table knows. */
export function helpingPart(room: Room): RoomPart['helping'] {
  const player = room.helping && memberByKey(room, room.helping.player);
  const helper = room.helping && memberByKey(room, room.helping.helper);
  return player && helper ? { player: player.id, helper: helper.id } : null;
}

/** What only one of the two is sent. */
export function helpFor(room: Room, key: string): Pick<PlayPart, 'helpedHand' | 'pointed'> {
  const { player, helper, pointed } = room.helping ?? {};
  const { game, last } = matchOf(room);
  if (key === helper) return { helpedHand: formatCards(handOf(game, turnOf(game))) };
  return key === player && pointed?.after === last ? { pointed: formatAction(pointed.action) } : {};
}
