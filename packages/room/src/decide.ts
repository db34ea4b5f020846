import { needsHost, type Parsed, type RoomIntentName, whyRefused } from '@kings-corner/protocol';
import { hostDeed, withAnnouncement } from './announcements.ts';
import { answerClaim, claim, reclaim } from './claims.ts';
import {
  type Context,
  change,
  type Decision,
  type Handler,
  type VisitorHandler,
} from './decision.ts';
import { deal, lastRound, lobby, pause, ready, resetIfNewEvening, start } from './flow.ts';
import { dealIn } from './latecomers.ts';
import { answerKnock } from './lock.ts';
import { memberByKey } from './members.ts';
import { handOver, join, remove } from './membership.ts';
import { withOwnerLinkSettled } from './operator.ts';
import { partners, swap } from './partners.ts';
import { move } from './play.ts';
import { seen } from './results.ts';
import type { Room } from './room.ts';
import { setBot, sit, standIn, unseat } from './seats.ts';
import { configure } from './settings.ts';
import { chat, nudge } from './talk.ts';
import { roomParts } from './views.ts';
import { awaitedIn, stillThere, withAnswerFrom } from './waiting.ts';

function byMember<Name extends RoomIntentName>(handler: Handler<Name>): VisitorHandler<Name> {
  return (room, intent, key, context) => {
    const member = memberByKey(room, key);
    return member ? handler(room, intent, member, context) : 'not-a-member';
  };
}

const HANDLERS: { [Name in RoomIntentName]: VisitorHandler<Name> } = {
  join,
  claim,
  answerClaim,
  reclaim,
  answerKnock: byMember<'answerKnock'>(answerKnock),
  remove: byMember<'remove'>(remove),
  handOver: byMember<'handOver'>(handOver),
  delete: () => 'delete',
  stillThere: byMember<'stillThere'>(stillThere),
  // It only answers "Still there?", as every intent does.
  here: (room, _intent, key) => (memberByKey(room, key) ? change(room) : 'not-a-member'),
  sit: byMember<'sit'>(sit),
  unseat: byMember<'unseat'>(unseat),
  standIn: byMember<'standIn'>(standIn),
  swap: byMember<'swap'>(swap),
  partners: byMember<'partners'>(partners),
  bot: byMember<'bot'>(setBot),
  chat: byMember<'chat'>(chat),
  nudge: byMember<'nudge'>(nudge),
  move: byMember<'move'>(move),
  configure: byMember<'configure'>(configure),
  start: byMember<'start'>(start),
  ready: byMember<'ready'>(ready),
  seen: byMember<'seen'>(seen),
  dealIn: byMember<'dealIn'>(dealIn),
  deal: byMember<'deal'>(deal),
  pause: byMember<'pause'>(pause),
  lastRound: byMember<'lastRound'>(lastRound),
  lobby: byMember<'lobby'>(lobby),
};

function carryOut<Name extends RoomIntentName>(
  room: Room,
  name: Name,
  intent: Parsed<Name>,
  key: string,
  context: Context,
): Decision {
  // A move is the one intent that comes often, and the rules of the game judge it.
  if (name === 'move') return HANDLERS[name](room, intent, key, context);
  const shown = roomParts(room, context)(key);
  const decision = whyRefused(shown, name, intent) ?? HANDLERS[name](room, intent, key, context);
  if (typeof decision === 'string') return decision;

  let next = decision.room;
  if (shown.you && awaitedIn(next, context).includes(shown.you)) {
    next = { ...next, awaitedActedAt: context.now };
  }
  const isByStandBy = shown.you !== shown.owner && needsHost(shown, name, intent);
  if (isByStandBy && next.announcements === room.announcements) {
    const by = memberByKey(room, key);
    next = withAnnouncement(next, hostDeed(name, intent), { by }, context.now);
  }
  return { ...decision, room: withOwnerLinkSettled(next, context.now) };
}

/** What comes of an intent from the holder of `key`. */
export function decide<Name extends RoomIntentName>(
  found: Room,
  name: Name,
  intent: Parsed<Name>,
  key: string,
  context: Context,
): Decision {
  const room = resetIfNewEvening(found, context);
  const answered = withAnswerFrom(room, memberByKey(room, key), context.now);
  const decision = carryOut(answered, name, intent, key, context);
  const cameToNothing = typeof decision === 'string' && decision !== 'delete';
  return cameToNothing && answered !== room ? { ...change(answered), verdict: decision } : decision;
}
