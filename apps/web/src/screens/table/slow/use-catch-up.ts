// Plays out what a member missed: each round that ended unseen, and then the one in play.

import type { RoomPart, RoundRef } from '@kings-corner/protocol';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import * as v from 'valibot';
import { stored } from '../../../base/browser/storage.ts';
import { useRoom } from '../../../base/session/room.ts';
import { roundKey, type Scene } from '../../../base/session/scene.ts';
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
  const occasion = `${visit} ${name}`;
  const [cursor, setCursor] = useState<{ occasion: string; position: number | null }>();
  const position =
    cursor?.occasion === occasion
      ? cursor.position
      : scene && visit > 0
        ? firstMissed(scene, new Map(watched.read()).get(name ?? '') ?? 0)
        : null;
  if (cursor?.occasion !== occasion) setCursor({ occasion, position });
  const last = scene ? lastPosition(scene.view) : 0;
  const isPlaying = position !== null && position < last;
  if (position !== null && !isPlaying) setCursor({ occasion, position: null });
  const shown = isPlaying ? position : last;

  useEffect(() => {
    if (name === null || isHeld) return undefined;
    noteWatched(name, shown);
    if (!isPlaying) return undefined;
    const timer = setTimeout(() => setCursor({ occasion, position: shown + 1 }), STEP_MS);
    return () => clearTimeout(timer);
  }, [name, occasion, shown, isPlaying, isHeld]);

  return {
    earlier: useMemo(
      () => (scene && isPlaying ? sceneAt(scene, shown) : null),
      [scene, isPlaying, shown],
    ),
    skip: () => setCursor({ occasion, position: null }),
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
  const [fetched, setFetched] = useState<Scene | null>(null);
  const next = room.unseen.find((ref) => !passed.includes(keyOf(ref)));
  const key = next && keyOf(next);
  const pastKey = room.game && key === roundKey(room.game) ? undefined : key;

  const fetchNext = useEffectEvent(async () => {
    const { fetchPastRound } = await import('./past-round.ts');
    return next ? fetchPastRound(room, next) : null;
  });
  useEffect(() => {
    if (!pastKey) return undefined;
    let isWanted = true;
    // A round that cannot be had keeps nobody from their turn. It stays unseen for the next visit.
    void fetchNext()
      .catch(() => null)
      .then((scene) => {
        if (!isWanted) return;
        if (scene) setFetched(scene);
        else setPassed((keys) => [...keys, pastKey]);
      });
    return () => {
      isWanted = false;
    };
  }, [pastKey]);

  const isFetched = fetched !== null && roundKey(fetched.game) === pastKey;
  return {
    past: pastKey ? (isFetched ? fetched : 'fetching') : null,
    markSeen() {
      if (!next) return;
      setPassed([...passed, keyOf(next)]);
      void send('seen', { game: next.game, round: next.round });
    },
  };
}
