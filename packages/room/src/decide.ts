import { type Parsed, type RoomIntentName, whyRefused } from '@kings-corner/protocol';
import { answerClaim, claim } from './claims.ts';
import type { Context, Decision, Handler, VisitorHandler } from './decision.ts';
import { isNewEvening } from './due.ts';
import { backToLobby, configure, deal, lastRound, lobby, pause, ready, start } from './flow.ts';
import { join, remove } from './membership.ts';
import { memberByKey } from './people.ts';
import { move } from './play.ts';
import type { Room } from './room.ts';
import { setBot, sit, standIn, swap, unseat } from './seats.ts';
import { chat, nudge } from './talk.ts';
import { roomParts } from './views.ts';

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
  remove: byMember<'remove'>(remove),
  sit: byMember<'sit'>(sit),
  unseat: byMember<'unseat'>(unseat),
  chat: byMember<'chat'>(chat),
  move: byMember<'move'>(move),
  nudge: byMember<'nudge'>(nudge),
  ready: byMember<'ready'>(ready),
  standIn: byMember<'standIn'>(standIn),
  swap: byMember<'swap'>(swap),
  bot: byMember<'bot'>(setBot),
  configure: byMember<'configure'>(configure),
  start: byMember<'start'>(start),
  deal: byMember<'deal'>(deal),
  pause: byMember<'pause'>(pause),
  lastRound: byMember<'lastRound'>(lastRound),
  lobby: byMember<'lobby'>(lobby),
};

/** What comes of an intent from the holder of `key`. */
export function decide<Name extends RoomIntentName>(
  found: Room,
  name: Name,
  intent: Parsed<Name>,
  key: string,
  context: Context,
): Decision {
  // Any change marks the room as used, so last week's seats must be cleared before the first.
  const room = isNewEvening(found, context) ? backToLobby(found, context) : found;
  // A move is the one intent that comes often, and the rules of the game judge it.
  const refused = name === 'move' ? null : whyRefused(roomParts(room, context)(key), name, intent);
  return refused ?? HANDLERS[name](room, intent, key, context);
}
