// Steps through the positions of a round, for a review and for catching up at a slow table.
import { useEffect, useState } from 'react';

interface Cursor {
  readonly index: number;
  readonly isPlaying: boolean;
}

export interface Steps extends Cursor {
  readonly last: number;
  stopAt(index: number): void;
  playFrom(index: number): void;
}

interface StepOptions {
  readonly last: number;
  /** How long each position is shown while playing. */
  readonly stepMs: number;
  readonly start: () => Cursor;
  /** It starts again whenever this changes. */
  readonly key?: string;
  /** Holds the position, as while nobody is looking. */
  readonly isHeld?: boolean;
}

/** Playing stops for good at `last`, even if the round goes on later. */
export function useSteps({ last, stepMs, start, key, isHeld }: StepOptions): Steps {
  const [kept, keep] = useState<Cursor & Pick<StepOptions, 'key'>>();
  const cursor = kept && kept.key === key ? kept : start();
  const { index } = cursor;
  const isPlaying = cursor.isPlaying && index < last;
  if (cursor !== kept || isPlaying !== cursor.isPlaying) keep({ key, index, isPlaying });

  useEffect(() => {
    if (!isPlaying || isHeld) return undefined;
    const timer = setTimeout(() => keep({ key, index: index + 1, isPlaying }), stepMs);
    return () => clearTimeout(timer);
  }, [key, index, isPlaying, isHeld, stepMs]);

  return {
    index,
    isPlaying,
    last,
    stopAt: (next) => keep({ key, index: next, isPlaying: false }),
    playFrom: (next) => keep({ key, index: next, isPlaying: true }),
  };
}
