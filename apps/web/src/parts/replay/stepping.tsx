import { t } from '@kings-corner/messages';
import { type ReactNode, useEffect, useState } from 'react';
import { IconButton } from '../../base/ui/button.tsx';

/** Long enough to read a caption. */
const STEP_MS = 1400;

interface SteppingProps {
  index: number;
  last: number;
  onChange: (index: number) => void;
}

/** Moves through a round by hand, or plays it. */
export function Stepping({ index, last, onChange }: SteppingProps): ReactNode {
  const [wantsPlay, setWantsPlay] = useState(false);
  const isPlaying = wantsPlay && index < last;

  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setTimeout(() => onChange(index + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, index, onChange]);

  function goTo(next: number): void {
    setWantsPlay(false);
    onChange(next);
  }

  function playOrPause(): void {
    setWantsPlay(!isPlaying);
    if (!isPlaying) onChange(index === last ? 0 : index + 1);
  }

  return (
    <div className="stepping rail">
      <IconButton
        icon={isPlaying ? 'pause' : 'play'}
        label={isPlaying ? t('review.pause') : t('review.play')}
        onClick={playOrPause}
      />
      <input
        type="range"
        aria-label={t('review.move')}
        aria-valuetext={t('review.moveOf', { move: index, last })}
        max={last}
        value={index}
        onChange={({ target }) => goTo(target.valueAsNumber)}
      />
      <IconButton
        icon="back"
        label={t('review.previous')}
        look="plain"
        disabled={index === 0}
        onClick={() => goTo(index - 1)}
      />
      <IconButton
        icon="next"
        label={t('review.next')}
        look="main"
        disabled={index === last}
        onClick={() => goTo(index + 1)}
      />
    </div>
  );
}
