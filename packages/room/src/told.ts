// What a member has missed, and how much of it they have been told, on whichever device.

import {
  lastPosition,
  type Missed,
  type MissedRound,
  missedBy,
  NOTHING_MISSED,
} from '@kings-corner/protocol';
import { roundNumber } from '@kings-corner/rules';
import { change, type VisitorHandler } from './decision.ts';
import { memberByKey, withMember } from './members.ts';
import type { Member, Room } from './room.ts';
import { membersAt } from './sharing.ts';

const UNSEEN_KEPT = 5;

type Tally = Pick<Member, 'roundsSkipped' | 'standInTurns' | 'told' | 'watched'>;

/** For someone who has missed nothing so far. */
export function freshTally(announcements: readonly { number: number }[], timeOuts = 0): Tally {
  const told = { ...NOTHING_MISSED, timer: timeOuts, abandon: announcements.at(-1)?.number ?? 0 };
  return { roundsSkipped: 0, standInTurns: 0, told, watched: null };
}

/** Where play stands. A newcomer was not away for what came before, so it is not replayed. */
export function watchedToNow({ match, gamesStarted }: Room): Member['watched'] {
  if (!match) return null;
  const { game } = match;
  return { game: gamesStarted, round: roundNumber(game), position: lastPosition(game.round) };
}

/** All that they have ever missed. A slow table shows unseen rounds, and a live one counts them. */
export function missedOf(room: Room, member: Member): Missed {
  return {
    rounds: member.roundsSkipped + (room.settings.slow ? 0 : member.unseen.length),
    standIn: member.standInTurns,
    timer: member.timeOuts,
    abandon: room.announcements.findLast(({ deed }) => deed === 'abandon')?.number ?? 0,
  };
}

/** Of too many, the oldest is only counted, and a game's end is the last to go. */
function withUnseen(member: Member, ended: MissedRound): Member {
  const earlier = member.unseen.filter(
    ({ game, round }) => game !== ended.game || round !== ended.round,
  );
  if (earlier.length < UNSEEN_KEPT) return { ...member, unseen: [...earlier, ended] };
  const dropped = earlier.find(({ endedGame }) => !endedGame) ?? earlier[0];
  const unseen = [...earlier.filter((one) => one !== dropped), ended];
  return { ...member, unseen, roundsSkipped: member.roundsSkipped + 1 };
}

/** Keeps the result on show, if there is one, for those of its players who may not see it. */
export function withResultKept(room: Room, mayMiss: (member: Member) => boolean): Room {
  if (!room.match?.playedBy) return room;
  const { game, marks, playedBy } = room.match;
  const ended = { game: room.gamesStarted, round: game.sheet.length };
  const members = room.members.map((member) => {
    if (!playedBy.some(({ id }) => id === member.id) || !mayMiss(member)) return member;
    const own = marks
      .filter(({ id }) => id === member.id)
      .map(({ turn, move, by }) => ({ turn, move, by }));
    const endedGame = game.winners !== null;
    return withUnseen(member, { ...ended, endedGame, ...(own.length > 0 && { marks: own }) });
  });
  return { ...room, members };
}

/** Whoever has been shown a round's result needs none before it either. */
function withResultSeen(room: Room, member: Member, game: number, round: number): Room {
  const unseen = member.unseen.filter(
    (one) => one.game > game || (one.game === game && one.round > round),
  );
  if (unseen.length === member.unseen.length) return room;
  const notices = room.notices.filter((one) => one.member !== member.id || one.kind !== 'over');
  return withMember({ ...room, notices }, member.id, { unseen });
}

/** It never goes back, as by a late tab, nor ahead of what has happened. */
function withTold(room: Room, member: Member, shown: Missed): Room {
  const all = missedOf(room, member);
  const told = missedBy((kind) => Math.max(member.told[kind], Math.min(shown[kind], all[kind])));
  const counted = Math.max(0, told.rounds - member.roundsSkipped);
  return withMember(room, member.id, {
    told,
    unseen: member.unseen.slice(counted),
    roundsSkipped: member.roundsSkipped + counted,
  });
}

/** A result counts as seen by all who are at the device. */
export const seen: VisitorHandler<'seen'> = (room, { game, round, told, watched }, caller) => {
  const sender = memberByKey(room, caller.key);
  if (!sender) return 'not-a-member';
  let next = told ? withTold(room, sender, told) : room;
  if (watched) next = withMember(next, sender.id, { watched });
  if (game !== undefined && round !== undefined) {
    for (const member of membersAt(next, caller)) next = withResultSeen(next, member, game, round);
  }
  return next === room ? 'repeat' : change(next);
};
