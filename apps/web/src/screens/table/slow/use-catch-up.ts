// Plays out what a member missed: each round that ended unseen, and then the one in play.

import type { RoomPart, RoundRef } from '@kings-corner/protocol';
import { useEffect, useMemo, useState } from 'react';
import useSWR from 'swr';
import * as v from 'valibot';
import { stored } from '../../../base/browser/storage.ts';
import { ON_MOUNT } from '../../../base/session/fetched.ts';
import { useRoom } from '../../../base/session/room.ts';
import { roundKey, type Scene } from '../../../base/session/scene.ts';
import { useSteps } from '../../../parts/replay/use-steps.ts';
import { firstMissed, sceneAt } from './missed.ts';
import { lastPosition, STEP_MS } from './rewind.ts';

const ROUNDS_KEPT = 100;

/** The last position that this device showed of each round, so that nothing is played out twice. */
const watched = stored('localStorage', 'watched', v.array(v.tuple([v.string(), v.number()])), []);

function nameOf({ room, game }: Scene): string {
  return `${room.code} ${room.you} ${roundKey(game)}`;
}

function noteWatched(name: string, position: number): void {
  const others = watched.read().filter(([other]) => other !== name);
  watched.write([...others.slice(-ROUNDS_KEPT), [name, position]]);
}

export interface Playback {
  /** The earlier scene to draw, or null once the round is shown as it stands. */
  readonly earlier: Scene | null;
  skip(): void;
}

/** Looks for what was missed whenever `scene` is of another round, or `visit` changes. */
export function usePlayback(scene: Scene | null, visit: number, isHeld: boolean): Playback {
  const name = scene && nameOf(scene);
  const last = scene ? lastPosition(scene.view) : 0;
  const { index, isPlaying, stopAt } = useSteps({
    key: `${visit} ${name}`,
    last,
    stepMs: STEP_MS,
    isHeld,
    start() {
      const seen = new Map(watched.read()).get(name ?? '') ?? 0;
      const missed = scene && visit > 0 ? firstMissed(scene, seen) : null;
      return { index: missed ?? last, isPlaying: missed !== null };
    },
  });
  const shown = isPlaying ? index : last;

  useEffect(() => {
    if (name !== null && !isHeld) noteWatched(name, shown);
  }, [name, shown, isHeld]);

  return {
    earlier: useMemo(
      () => (scene && isPlaying ? sceneAt(scene, shown) : null),
      [scene, isPlaying, shown],
    ),
    skip: () => stopAt(last),
  };
}

function keyOf({ game, round }: RoundRef): string {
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
