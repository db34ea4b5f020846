import { type ClientState, previewOf } from '@kings-corner/client';
import type { GamePart, PlayPart, RoomPart } from '@kings-corner/protocol';
import type { View } from '@kings-corner/rules';
import { type Cast, castOf, creditedOf } from '../words/people.ts';

/** All that the table draws: the snapshot, with the player's own latest moves already made. */
export interface Scene {
  readonly room: RoomPart;
  readonly game: GamePart;
  readonly view: View;
  readonly cast: Cast;
  /** Who the totals and a win belong to. It differs when a seat changed hands. */
  readonly credited: Cast;
}

/** Null in the lobby. */
export function sceneOf(
  room: RoomPart,
  play: PlayPart | null,
  pending: ClientState['pending'],
): Scene | null {
  const view = previewOf({ room, play }, pending);
  if (!view || !room.game) return null;
  const [cast, credited] = [castOf(room, view.seat), creditedOf(room, view.seat)];
  return { room, game: room.game, view, cast, credited };
}

export function isOwnTurn({ turn, seat }: View): boolean {
  return turn !== null && turn === seat;
}

/** Differs for every round that a room ever plays. */
export function roundKey({ number, round }: GamePart): string {
  return `${number}.${round}`;
}
