// What a room says will happen. Each answer is found by doing the thing to a copy of the room.
import type { NextGame, RoomPart } from '@kings-corner/protocol';
import type { Moment } from './decision.ts';
import { readyToStart } from './flow.ts';
import { isAvailable, memberByKey, seatById } from './members.ts';
import { withNewcomer } from './membership.ts';
import { dealInProblem } from './next-round.ts';
import { matchUnderWay, type Room } from './room.ts';

function withPresent(moment: Moment, keys: readonly string[]): Moment {
  const arrivals = keys.map((key): [string, number] => [key, moment.now]);
  return { ...moment, attendance: new Map([...arrivals, ...moment.attendance]) };
}

/** Those in line who would play if they were here, and have not missed a start already. */
function passedOver(room: Room, moment: Moment): string[] {
  const away = room.members.filter(({ id }) =>
    room.line.some((place) => place.id === id && !place.missed && !isAvailable(room, id, moment)),
  );
  if (away.length === 0) return [];
  const keys = away.map(({ key }) => key);
  const lobby = readyToStart(room, withPresent(moment, keys));
  return away.map(({ id }) => id).filter((id) => seatById(lobby, id) !== null);
}

export function nextGame(room: Room, moment: Moment): NextGame {
  const { seats, line } = readyToStart(room, moment);
  return {
    seats: seats.map(({ id }) => id),
    sittingOut: line.map(({ id }) => id).filter((id) => isAvailable(room, id, moment)),
    passedOver: passedOver(room, moment),
  };
}

/** What a visitor would get by joining now. */
export function onJoining(room: Room, key: string, moment: Moment): RoomPart['onJoining'] {
  const here = withPresent(moment, [key]);
  const joined = withNewcomer(room, { name: '?', watch: false }, key, here);
  if (!joined) return 'refusal';
  if (matchUnderWay(joined)) return dealInProblem(joined) ? 'line' : 'nextRound';
  const seat = seatById(readyToStart(joined, here), memberByKey(joined, key)?.id);
  return seat === null ? 'line' : 'nextGame';
}
