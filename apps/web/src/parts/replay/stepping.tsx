import { t } from '@kings-corner/messages';
import type { ReactNode } from 'react';
import { IconButton } from '../../base/ui/button.tsx';
import type { Steps } from './use-steps.ts';

/** Moves through a round by hand, or plays it. */
export function Stepping({ index, last, isPlaying, stopAt, playFrom }: Steps): ReactNode {
  function playOrPause(): void {
    if (isPlaying) stopAt(index);
    else playFrom(index === last ? 0 : index + 1);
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
        onChange={({ target }) => stopAt(target.valueAsNumber)}
      />
      <IconButton
        icon="back"
        label={t('review.previous')}
        look="plain"
        disabled={index === 0}
        onClick={() => stopAt(index - 1)}
      />
      <IconButton
        icon="next"
        label={t('review.next')}
        look="main"
        disabled={index === last}
        onClick={() => stopAt(index + 1)}
      />
    </div>
  );
}
