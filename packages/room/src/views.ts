// Each viewer's snapshot: the position as their seat sees it, and the chat that they may read.
import {
  type ChatMessage,
  type PlayPart,
  readableChat,
  type Snapshot,
} from '@kings-corner/protocol';
import {
  formatCards,
  formatLayout,
  formatTurn,
  handOf,
  partnerHandsOf,
  turnOf,
  turnsSeen,
} from '@kings-corner/rules';
import type { Moment } from './decision.ts';
import { timeOutAt } from './due.ts';
import { helpFor } from './help.ts';
import { memberByKey, seatById } from './members.ts';
import type { Match, Room } from './room.ts';
import { roomParts, until } from './room-part.ts';
import { chatAfterFor } from './talk.ts';

/** Works out once what all viewers share, and returns the builder of each one's play part. */
function playParts(
  room: Room,
  { game, last }: Match,
  logFrom: number,
  moment: Moment,
): (key: string) => PlayPart {
  const remaining = until(timeOutAt(room, moment), moment.now);
  const piles = formatLayout(game.round.layout);
  const handSizes = game.round.hands.map((hand) => hand.length);
  const logFor = (seat: number | null): string[] => turnsSeen(game, seat, logFrom).map(formatTurn);
  const hasDraws = game.round.turns.slice(logFrom).some(({ drawn }) => drawn.length > 0);
  const commonLog = hasDraws ? null : logFor(null);
  return (key) => {
    const seat = seatById(room, memberByKey(room, key)?.id);
    const partnerHands = partnerHandsOf(game, seat).map((partner) => ({
      seat: partner.seat,
      hand: formatCards(partner.hand),
    }));
    return {
      last,
      turn: turnOf(game),
      piles,
      hand: formatCards(handOf(game, seat)),
      ...(partnerHands.length > 0 && { partnerHands }),
      ...(room.helping && helpFor(room, key)),
      handSizes,
      stock: game.round.stock.length,
      totals: game.totals,
      pot: game.pot,
      remaining,
      logFrom,
      log: commonLog ?? logFor(seat),
    };
  };
}

/** Whether a key may now read messages from before `told` that it could not read then. */
export function gainsOldChat(told: Room, room: Room, key: string): boolean {
  const after = chatAfterFor(room, key);
  return after !== null && after < (chatAfterFor(told, key) ?? told.chatCount);
}

type ChatFor = (key: string) => readonly ChatMessage[] | undefined;

const NO_CHAT: ChatFor = () => undefined;

/** Picks, for each viewer, the messages that they may read and did not have at `told`. */
export function chatSince(told: Room | null, room: Room, chat: readonly ChatMessage[]): ChatFor {
  if (chat.length === 0) return NO_CHAT;
  return (key) => {
    const hadAfter = (told && chatAfterFor(told, key)) ?? Number.POSITIVE_INFINITY;
    const isNew = ({ number }: ChatMessage): boolean =>
      number <= hadAfter || number > (told?.chatCount ?? 0);
    const reader = { chatAfter: chatAfterFor(room, key), clearedChat: room.clearedChat };
    const news = readableChat(chat, reader).filter(isNew);
    return news.length > 0 ? news : undefined;
  };
}

/** Builds each viewer's snapshot of what is new since `told`. With no `told`, everything is. */
export function snapshotsSince(
  told: Room | null,
  room: Room,
  moment: Moment,
  chatFor = NO_CHAT,
): (key: string) => Snapshot {
  const { version, match } = room;
  const earlier = told?.setupVersion === room.setupVersion ? told : null;
  const logFrom = earlier?.match ? earlier.match.game.round.turns.length - 1 : 0;
  const roomFor = earlier ? null : roomParts(room, moment);
  const playFor =
    match && match !== earlier?.match ? playParts(room, match, logFrom, moment) : null;
  return (key) => ({ version, room: roomFor?.(key), play: playFor?.(key), chat: chatFor(key) });
}
