import { isOwner, type Parsed, type RoomIntentName, whyRefused } from '@kings-corner/protocol';
import { hostDeed, withAnnouncement } from './announcements.ts';
import { answerClaim, claim } from './claims.ts';
import {
  type Caller,
  type Context,
  change,
  type Decider,
  type Decision,
  type VisitorHandler,
} from './decision.ts';
import { confirmClaim, reclaim } from './displacements.ts';
import { deal, lastRound, lobby, pause, ready, resetIfNewEvening, start } from './flow.ts';
import { callOff, rsvp, schedule } from './game-night.ts';
import { endHelp, helpMe, point } from './help.ts';
import { answerSeat, dealIn, sit } from './latecomers.ts';
import { endLinks, invite, seatLink } from './links.ts';
import { answerKnock, knock } from './lock.ts';
import { memberByKey } from './members.ts';
import { join } from './membership.ts';
import { withOwnerLinkSettled } from './operator.ts';
import { partners, swap } from './partners.ts';
import { move } from './play.ts';
import { handOver, vouch } from './ranks.ts';
import { remove } from './removal.ts';
import type { Member, Room } from './room.ts';
import { roomParts } from './room-part.ts';
import { newSeason } from './seasons.ts';
import { setBot, standIn, unseat } from './seats.ts';
import { configure } from './settings.ts';
import { membersAt, withSharingTold } from './sharing.ts';
import { chat, chatAfterFor, clearChat, nudge } from './talk.ts';
import { seen } from './told.ts';
import { awaitedIn, stillThere, withAnswerFrom } from './waiting.ts';

function byMember<Intent>(handler: Decider<Intent, Member>): Decider<Intent, Caller> {
  return (room, intent, { key }, context) => {
    const member = memberByKey(room, key);
    return member ? handler(room, intent, member, context) : 'not-a-member';
  };
}

const HANDLERS: { [Name in RoomIntentName]: VisitorHandler<Name> } = {
  join,
  claim,
  answerClaim,
  reclaim,
  confirmClaim,
  askChat: (room, _intent, { key }, context) =>
    chatAfterFor(room, key) === null ? knock(room, null, key, context) : 'repeat',
  invite,
  vouch: byMember(vouch),
  seatLink,
  endLinks,
  answerKnock: byMember(answerKnock),
  remove: byMember(remove),
  handOver: byMember(handOver),
  delete: () => 'delete',
  stillThere: byMember(stillThere),
  // It only answers "Still there?", as every intent does.
  here: (room) => change(room),
  sit,
  answerSeat: byMember(answerSeat),
  unseat: byMember(unseat),
  standIn: byMember(standIn),
  swap: byMember(swap),
  partners: byMember(partners),
  bot: byMember(setBot),
  chat: byMember(chat),
  newSeason: byMember(newSeason),
  clearChat: byMember(clearChat),
  nudge: byMember(nudge),
  move: byMember(move),
  helpMe: byMember(helpMe),
  point: byMember(point),
  endHelp: byMember(endHelp),
  schedule: byMember(schedule),
  callOff: byMember(callOff),
  rsvp: byMember(rsvp),
  configure: byMember(configure),
  start: byMember(start),
  ready,
  seen,
  dealIn: byMember(dealIn),
  deal: byMember(deal),
  pause: byMember(pause),
  lastRound: byMember(lastRound),
  lobby: byMember(lobby),
};

function carryOut<Name extends RoomIntentName>(
  room: Room,
  name: Name,
  intent: Parsed<Name>,
  caller: Caller,
  context: Context,
): Decision {
  // A move is the one intent that comes often, and the rules of the game judge it.
  if (name === 'move') return HANDLERS[name](room, intent, caller, context);
  const shown = roomParts(room, context)(caller.key);
  const decision = whyRefused(shown, name, intent) ?? HANDLERS[name](room, intent, caller, context);
  if (typeof decision === 'string') return decision;

  let next = decision.room;
  if (shown.you && awaitedIn(next, context).includes(shown.you)) {
    next = { ...next, awaitedActedAt: context.now };
  }
  const deed = !isOwner(shown) && hostDeed(name, intent, shown);
  if (deed && next.announcements === room.announcements) {
    next = withAnnouncement(next, deed, { by: memberByKey(room, caller.key) }, context.now);
  }
  const told = withSharingTold(next, caller, context.now);
  return withOwnerLinkSettled({ ...decision, room: told }, context.now);
}

export function decide<Name extends RoomIntentName>(
  found: Room,
  name: Name,
  intent: Parsed<Name>,
  caller: Caller,
  context: Context,
): Decision {
  const room = resetIfNewEvening(found, context);
  const answered = membersAt(room, caller).reduce(
    (next, member) => withAnswerFrom(next, member, context.now),
    room,
  );
  const decision = carryOut(answered, name, intent, caller, context);
  const cameToNothing = typeof decision === 'string' && decision !== 'delete';
  return cameToNothing && answered !== room ? { ...change(answered), verdict: decision } : decision;
}
