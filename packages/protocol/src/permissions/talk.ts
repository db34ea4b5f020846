// Who may talk, and call for attention.
import { isUnderWay, memberWith } from '../roles.ts';
import {
  aMember,
  asMember,
  asOwner,
  asPlayer,
  asRegular,
  type Permissions,
  unless,
} from './checks.ts';

export const TALK = {
  chat: asMember,
  clearChat: asOwner,
  nudge: (room, { member }) => asPlayer(room) ?? aMember(room, member),
  stillThere(room, { member }) {
    const asked = memberWith(room, member);
    const isAwaited = asked && (asked.askable || asked.answerWithin !== null || asked.idle);
    const mayAsk = isUnderWay(room) ? asPlayer(room) : asRegular(room);
    return (
      mayAsk ?? aMember(room, member) ?? unless(isAwaited && member !== room.you, 'not-awaited')
    );
  },
  here: asMember,
} satisfies Partial<Permissions>;
