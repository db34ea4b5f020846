import { HOUR_MS, type Phrase } from '@kings-corner/protocol';
import { withAnnouncement } from './announcements.ts';
import { type Change, change, type Decision, type Handler } from './decision.ts';
import { memberByKey, memberOnTurn } from './members.ts';
import { withNotices } from './notices.ts';
import { isRegular } from './ranks.ts';
import { type Member, type Room, withMatch } from './room.ts';

const RECEIPTS_KEPT = 8;
/** Only those who have the room open need to hear of a deletion, and they hear of each at once. */
const DELETIONS_KEPT = 10;
/** More nudges than this show in the chat, and make no phone buzz. */
const BETWEEN_NUDGES_MS = HOUR_MS;

type Said = { text: string; phrase?: Phrase } | { nudged: string };

function say(room: Room, id: string, member: Member, said: Said): Decision {
  const receipt = `${member.id} ${id}`;
  if (room.recentChat.includes(receipt)) return 'repeat';
  const number = room.chatCount + 1;
  const recentChat = [...room.recentChat, receipt].slice(-RECEIPTS_KEPT);
  const message = { number, member: member.id, name: member.name, ...said };
  return change({ ...room, chatCount: number, recentChat }, { kind: 'chat', message });
}

export const chat: Handler<'chat'> = (room, { id, text, phrase }, member) =>
  say(room, id, member, phrase ? { text, phrase } : { text });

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

/** A key may read the messages with a higher number, or none if this is null. */
export function chatAfterFor(room: Room, key: string): number | null {
  const member = memberByKey(room, key);
  const reader = member ?? room.admitted.find((visitor) => visitor.key === key);
  const after = member && isRegular(member) ? 0 : (reader?.chatAfter ?? null);
  return after === null ? null : Math.max(after, room.chatClearedThrough);
}

export function withMessagesDeleted(
  room: Room,
  member: string,
  after = 0,
  through = room.chatCount,
): Change {
  const deleted = { member, after, through };
  const clearedChat = [...room.clearedChat, deleted].slice(-DELETIONS_KEPT);
  return change({ ...room, clearedChat }, { kind: 'chatCleared', ...deleted });
}

export const clearChat: Handler<'clearChat'> = (room, _intent, by, { now }) => {
  const through = room.chatCount;
  if (through === room.chatClearedThrough) return 'repeat';
  const cleared = { ...room, chatClearedThrough: through, clearedChat: [] };
  const told = withAnnouncement(cleared, 'clearChat', { by }, now);
  return change(told, { kind: 'chatCleared', member: null, after: 0, through });
};
