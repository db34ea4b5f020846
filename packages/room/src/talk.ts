import { LIMITS } from '@kings-corner/protocol';
import { change, type Decision, type Handler } from './decision.ts';
import type { Member, Room } from './room.ts';

const RECEIPTS_KEPT = 8;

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

export const nudge: Handler<'nudge'> = (room, { id, member: nudged }, member) =>
  say(room, id, member, { nudged });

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
