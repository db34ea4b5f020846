// What a person may know of a room without opening it.
import type { DeviceSeat, Membership, PersonTable } from '@kings-corner/protocol/person';
import {
  deadlineOf,
  gameNightPart,
  memberOnTurn,
  participantIn,
  phaseOf,
  type Room,
  tableNameOf,
} from '@kings-corner/room';
import { itemAt, lowestWins, roundNumber, teamOf, turnOf } from '@kings-corner/rules';

function isTurnOf({ match, paused, seats }: Room, { member, standing }: Membership): boolean {
  const turn = match && !paused ? turnOf(match.game) : null;
  return standing === 'member' && turn !== null && seats[turn]?.id === member;
}

function isAmong(you: readonly Membership[], id: string): boolean {
  return you.some(({ member, standing }) => member === id && standing === 'member');
}

function scoreOf({ match, seats }: Room, you: readonly Membership[]): PersonTable['score'] {
  const seat = seats.findIndex(({ id }) => isAmong(you, id));
  if (!match || match.game.round.ending || seat === -1) return undefined;
  const { rules, seating, totals } = match.game;
  const team = teamOf(seating, seat);
  const rivals = totals.filter((_, other) => other !== team);
  return {
    round: roundNumber(match.game),
    sides: totals.length,
    own: itemAt(totals, team),
    rival: lowestWins(rules) ? Math.min(...rivals) : Math.max(...rivals),
  };
}

function slowPartOf(room: Room, you: readonly DeviceSeat[], now: number): PersonTable['slow'] {
  // Of several at one device, only the one that the table opens as is shown results on arriving.
  const seats = you.filter(({ standing }) => standing === 'member');
  const opener = seats.find(({ isOwn }) => isOwn) ?? seats[0];
  const member = room.members.find(({ id }) => id === opener?.member);
  if (!room.settings.slow || !member) return undefined;
  const deadline = deadlineOf(room);
  return {
    waitingFor: memberOnTurn(room)?.name ?? null,
    remaining: deadline === null ? null : Math.max(0, deadline - now),
    hasUnseen: member.unseen.length > 0,
  };
}

export function personTableOf(room: Room, you: readonly DeviceSeat[], now: number): PersonTable {
  const hasLeft = you.every(({ standing }) => standing === 'former');
  const isMember = you.some(({ standing }) => standing === 'member');
  return {
    code: room.code,
    ...tableNameOf(room.name),
    usedAt: new Date(room.usedAt).toISOString(),
    phase: phaseOf(room),
    isYourTurn: you.some((membership) => isTurnOf(room, membership)),
    players: hasLeft ? [] : room.seats.map((seat) => participantIn(room, seat)),
    you,
    gameNight: (isMember && gameNightPart(room)) || undefined,
    score: scoreOf(room, you),
    slow: slowPartOf(room, you, now),
  };
}
