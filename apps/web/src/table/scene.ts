import type { GamePart, RoomPart } from '@kings-corner/protocol';
import type { View } from '@kings-corner/rules';
import type { Cast } from '../words/people.ts';

/** All that the table draws: the snapshot, with the player's own latest moves already made. */
export interface Scene {
  readonly room: RoomPart;
  readonly game: GamePart;
  readonly view: View;
  readonly cast: Cast;
}

export function isOwnTurn({ turn, seat }: View): boolean {
  return turn !== null && turn === seat;
}

/** Differs for every round that a table ever plays. */
export function roundKey({ number, round }: GamePart): string {
  return `${number}.${round}`;
}
