import { HOUR_MS, LIMITS } from '@kings-corner/protocol';
import { change, type Decision, type Handler } from './decision.ts';
import { memberOnTurn } from './members.ts';
import { withNotices } from './notices.ts';
import { type Member, type Room, withMatch } from './room.ts';

const RECEIPTS_KEPT = 8;
/** More nudges than this show in the chat, and make no phone buzz. */
const BETWEEN_NUDGES_MS = HOUR_MS;

type Said = { text: string } | { nudged: string };

function say(room: Room, id: string, member: Member, said: Said): Decision {
  const receipt = `${member.id} ${id}`;
  if (room.recentChat.includes(receipt)) return 'repeat';
  const number = room.chatCount + 1;
  const recentChat = [...room.recentChat, receipt].slice(-RECEIPTS_KEPT);
  const message = { number, member: member.id, name: member.name, ...said };
  return change({ ...room, chatCount: number, recentChat }, { kind: 'chat', message });
}

export const chat: Handler<'chat'> = (room, { id, text }, member) =>
  say(room, id, member, { text });

export const nudge: Handler<'nudge'> = (room, { id, member: nudged }, member, moment) => {
  const { now } = moment;
  const awaited = room.settings.slow ? memberOnTurn(room) : undefined;
  const isTooSoon = now < (room.match?.nudgedAt ?? 0) + BETWEEN_NUDGES_MS;
  if (awaited?.id !== nudged || isTooSoon) return say(room, id, member, { nudged });
  const noted = withMatch(room, { nudgedAt: now });
  return say(
    withNotices(noted, [awaited], { kind: 'nudge', from: member.name }, moment),
    id,
    member,
    { nudged },
  );
};

/** Hides what a member has said so far. An entry goes once the messages that it hides have. */
export function withChatCleared(room: Room, member: string): Room {
  const { chatCount, clearedChat } = room;
  const needed = clearedChat.filter(
    (entry) => entry.member !== member && chatCount - entry.through < LIMITS.chatKept,
  );
  return {
    ...room,
    clearedChat: [...needed, { member, through: chatCount }].slice(-LIMITS.chatKept),
  };
}
