import {
  type Layout,
  mapPlaces,
  parseCard,
  parseFace,
  parseTurn,
  splitList,
  type View,
} from '@kings-corner/rules';
import { LIMITS } from './limits.ts';
import type { ChatMessage } from './schemas.ts';
import type { PlayPart, RoomPart, Snapshot } from './snapshots.ts';

/** What a client knows of a room, from all the snapshots it has had. */
export interface RoomState {
  readonly version: number;
  readonly room: RoomPart;
  /** Null in the lobby. Its log is that of the whole round. */
  readonly play: PlayPart | null;
  readonly chat: readonly ChatMessage[];
}

/** The messages that a viewer may read. Gives the same list if that is all of them. */
export function readableChat(
  chat: readonly ChatMessage[],
  { chatAfter, clearedChat }: Pick<RoomPart, 'chatAfter' | 'clearedChat'>,
): readonly ChatMessage[] {
  const isShown = ({ member, number }: ChatMessage): boolean =>
    chatAfter !== null &&
    number > chatAfter &&
    !clearedChat.some(
      (gone) => gone.member === member && number > gone.after && number <= gone.through,
    );
  return chat.every(isShown) ? chat : chat.filter(isShown);
}

/** A guest who becomes a regular is sent messages older than those they have. */
function withMessages(
  known: readonly ChatMessage[],
  added: readonly ChatMessage[],
): readonly ChatMessage[] {
  return [...known, ...added].sort((a, b) => a.number - b.number).slice(-LIMITS.chatKept);
}

/**
 * Pass null for the answer to `open` or `create`, which always wins.
 * Returns null when the snapshot does not follow on what is known: open the room again.
 */
export function applySnapshot(known: RoomState | null, snapshot: Snapshot): RoomState | null {
  if (known && snapshot.version < known.version) return known;
  const room = snapshot.room ?? known?.room;
  const earlier = known?.play?.log ?? [];
  const { version, play } = snapshot;
  if (!room || (play && play.logFrom > earlier.length)) return null;
  const merged = play && {
    ...play,
    logFrom: 0,
    log: [...earlier.slice(0, play.logFrom), ...play.log],
  };
  const heard = known?.chat ?? [];
  const chat = snapshot.chat ? withMessages(heard, snapshot.chat) : heard;
  return {
    version,
    room,
    play: room.game ? (merged ?? known?.play ?? null) : null,
    chat: snapshot.room ? readableChat(chat, room) : chat,
  };
}

export function seatOf({ seats, you }: RoomPart): number | null {
  const seat = seats.findIndex(({ id }) => id === you);
  return seat === -1 ? null : seat;
}

function parseList<Item>(text: string, parse: (word: string) => Item | null): Item[] {
  return splitList(text)
    .map(parse)
    .filter((item) => item !== null);
}

function parseLayout(piles: PlayPart['piles']): Layout {
  return mapPlaces((place) => parseList(piles[place], parseFace));
}

/** A state, with the view that was parsed from it. */
export interface ParsedState extends Pick<RoomState, 'room' | 'play'> {
  readonly view: View | null;
}

/**
 * The seat's view that the rules and the bots work on, or null in the lobby. Given an earlier
 * state, it parses only the turns that have changed since, and shares the rest.
 */
export function viewFrom(
  { room, play }: Pick<RoomState, 'room' | 'play'>,
  earlier?: ParsedState,
): View | null {
  if (!room.game || !play) return null;
  const was = earlier?.room.game === room.game ? earlier : undefined;
  return {
    rules: room.game.rules,
    seating: { players: room.seats.length, teams: room.teams },
    seat: seatOf(room),
    roundNumber: room.game.round,
    dealer: room.game.dealer,
    turn: play.turn,
    opening: was?.view?.opening ?? parseLayout(room.game.opening),
    layout: parseLayout(play.piles),
    turns: play.log.map(
      (line, number) =>
        (line === was?.play?.log[number] && was.view?.turns[number]) || parseTurn(line),
    ),
    hand: parseList(play.hand, parseCard),
    partnerHands: (play.partnerHands ?? []).map(({ seat, hand }) => ({
      seat,
      hand: parseList(hand, parseCard),
    })),
    handSizes: play.handSizes,
    stockSize: play.stock,
    totals: play.totals,
    pot: play.pot,
  };
}
