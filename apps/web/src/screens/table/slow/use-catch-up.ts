// Plays out what a member missed: each round that ended unseen, and then the one in play.

import { isSeated, lastPosition, type MissedRound, type RoomPart } from '@kings-corner/protocol';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import useSWR from 'swr';
import { ON_MOUNT } from '../../../base/session/fetched.ts';
import { useRoom } from '../../../base/session/room.ts';
import { roundKey, type Scene } from '../../../base/session/scene.ts';
import { useSteps } from '../../../parts/replay/use-steps.ts';
import { firstMissed, sceneAt } from './missed.ts';
import { STEP_MS } from './rewind.ts';

/** The first position of a scene that the member has not been shown, on any device. */
function firstUnwatched({ watched }: RoomPart, scene: Scene): number | null {
  const isSameRound = watched && keyOf(watched) === roundKey(scene.game);
  return firstMissed(scene, isSameRound ? watched.position : 0);
}

export interface Playback {
  /** The earlier scene to draw, or null once the round is shown as it stands. */
  readonly earlier: Scene | null;
  skip(): void;
}

/** Looks for what was missed whenever `scene` is of another round, or `visit` changes. */
export function usePlayback(
  room: RoomPart,
  shownScene: Scene | null,
  visit: number,
  isHeld: boolean,
): Playback {
  const { send } = useRoom();
  // On a shared device it waits until the member has asked for their cards.
  const isCurtained = shownScene?.view.seat === null && isSeated(room, room.you);
  const scene = isCurtained ? null : shownScene;
  const name = scene && `${room.you} ${roundKey(scene.game)}`;
  const last = scene ? lastPosition(scene.view) : 0;
  const { index, isPlaying, stopAt } = useSteps({
    key: `${visit} ${name}`,
    last,
    stepMs: STEP_MS,
    isHeld,
    start() {
      const missed = scene && visit > 0 ? firstUnwatched(room, scene) : null;
      return { index: missed ?? last, isPlaying: missed !== null };
    },
  });

  const noteWatched = useEffectEvent(() => {
    if (!scene || firstUnwatched(room, scene) === null) return;
    const { number: game, round } = scene.game;
    void send('seen', { watched: { game, round, position: last } });
  });
  // Once a turn, and not for each move.
  const progress = scene && `${name} ${scene.view.turns.length} ${scene.view.turn}`;
  useEffect(() => {
    if (progress && !isPlaying && !isHeld) noteWatched();
  }, [progress, isPlaying, isHeld]);

  return {
    earlier: useMemo(
      () => (scene && isPlaying ? sceneAt(scene, index) : null),
      [scene, isPlaying, index],
    ),
    skip: () => stopAt(last),
  };
}

function keyOf({ game, round }: Pick<MissedRound, 'game' | 'round'>): string {
  return `${game}.${round}`;
}

export interface Unseen {
  /** The oldest unseen round that the table has moved on from, while there is one. */
  readonly past: Scene | 'fetching' | null;
  /** Notes that the result on show has been seen, whether that is `past` or the table's own. */
  markSeen(): void;
}

export function useUnseen(room: RoomPart): Unseen {
  const { send } = useRoom();
  const [passed, setPassed] = useState<readonly string[]>([]);
  const next = room.unseen.find((ref) => !passed.includes(keyOf(ref)));
  const isPast = next !== undefined && !(room.game && keyOf(next) === roundKey(room.game));
  const pass = (): void => next && setPassed([...passed, keyOf(next)]);
  const { data } = useSWR(
    isPast ? { code: room.code, you: room.you, next } : null,
    async (key) => (await import('./past-round.ts')).fetchPastRound(room, key.next),
    // A round that cannot be fetched is skipped, and stays unseen for the next visit.
    { ...ON_MOUNT, onError: pass, onSuccess: (scene) => scene || pass() },
  );

  return {
    past: isPast ? (data ?? 'fetching') : null,
    markSeen() {
      if (!next) return;
      pass();
      void send('seen', { game: next.game, round: next.round });
    },
  };
}
