import { type ClientState, previewOf } from '@kings-corner/client';
import {
  type GamePart,
  type ParsedState,
  type RoomPart,
  seatOf,
  viewFrom,
} from '@kings-corner/protocol';
import type { View } from '@kings-corner/rules';
import { dequal } from 'dequal/lite';
import { useMemo, useState } from 'react';
import { useLanguageTag } from '../browser/hooks.ts';
import { type Cast, castOf, creditedOf } from '../words/people.ts';
import { useRoomState } from './room.ts';

/** All that the table draws: the snapshot, with the player's own latest moves already made. */
export interface Scene {
  readonly room: RoomPart;
  readonly game: GamePart;
  readonly view: View;
  readonly cast: Cast;
  /** Who the totals and a win belong to. It differs when a seat changed hands. */
  readonly credited: Cast;
}

type ViewSelector = (state: Pick<ClientState, 'known' | 'pending'>) => View | null;

/**
 * Makes a selector of the view to show. That is the same object until the position changes, so an
 * answer that only confirms a prediction leaves nothing to draw.
 */
export function createViewSelector(): ViewSelector {
  let parsed: ParsedState | undefined;
  let predicted: ClientState['pending'] = [];
  let shown: View | null = null;
  return ({ known, pending }) => {
    if (!known) return null;
    if (known.room !== parsed?.room || known.play !== parsed.play) {
      parsed = { ...known, view: viewFrom(known, parsed) };
    } else if (pending === predicted) return shown;
    predicted = pending;
    const view = previewOf(known, pending, parsed.view);
    if (!dequal(view, shown)) shown = view;
    return shown;
  };
}

/**
 * The scene of the provided room: the same object until the room or the position changes. Null in
 * the lobby, and until the room has answered.
 */
export function useScene(room: RoomPart | undefined): Scene | null {
  const [selectView] = useState(createViewSelector);
  const view = useRoomState(selectView);
  const language = useLanguageTag();
  // Computers' names are in the reader's language.
  const people = useMemo(
    () => room && { cast: castOf(room, seatOf(room)), credited: creditedOf(room, seatOf(room)) },
    [room, language],
  );
  return useMemo(
    () => (view && people && room?.game ? { room, game: room.game, view, ...people } : null),
    [room, view, people],
  );
}

export function isOwnTurn({ turn, seat }: View): boolean {
  return turn !== null && turn === seat;
}

/** Differs for every round that a room ever plays. */
export function roundKey({ number, round }: GamePart): string {
  return `${number}.${round}`;
}
