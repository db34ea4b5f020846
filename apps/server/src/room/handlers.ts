import type { Parsed, RoomIntentName } from '@kings-corner/protocol';
import { answerClaim, claim } from './claims.ts';
import type { Handler } from './decision.ts';
import { isNewEvening } from './due.ts';
import { backToLobby, configure, deal, lastRound, lobby, pause, ready, start } from './flow.ts';
import { byHost, byMember, byPlayer } from './guards.ts';
import { join, remove } from './membership.ts';
import { move } from './play.ts';
import { setBot, sit, standIn, swap, unseat } from './seats.ts';
import { chat, nudge } from './talk.ts';

/** Who may ask for what, and the function that decides it. */
const HANDLERS: { [Name in RoomIntentName]: Handler<Parsed<Name>> } = {
  join,
  claim,
  answerClaim,
  remove: byMember(remove),
  sit: byMember(sit),
  unseat: byMember(unseat),
  chat: byMember(chat),
  move: byMember(move),
  nudge: byPlayer(nudge),
  ready: byPlayer(ready),
  standIn: byPlayer(standIn),
  swap: byHost(swap),
  bot: byHost(setBot),
  configure: byHost(configure),
  start: byHost(start),
  deal: byHost(deal),
  pause: byHost(pause),
  lastRound: byHost(lastRound),
  lobby: byHost(lobby),
};

export function handlerFor<Name extends RoomIntentName>(name: Name): Handler<Parsed<Name>> {
  return (room, intent, key, context) => {
    const { attendance, now } = context;
    // Any change marks the room as used, so last week's seats must be cleared before the first.
    const tonight = isNewEvening(room, attendance, now) ? backToLobby(room, attendance) : room;
    return HANDLERS[name](tonight, intent, key, context);
  };
}
