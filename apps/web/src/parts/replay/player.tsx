import { t } from '@kings-corner/messages';
import { itemAt, type Place, teamOf, turnOf, viewOf } from '@kings-corner/rules';
import { type ReactNode, useMemo, useState } from 'react';
import { CardRow } from '../../base/cards/card.tsx';
import { piecesOf } from '../../base/cards/pieces.ts';
import { Avatar } from '../../base/ui/avatar.tsx';
import { type Cast, likenessOf, seatName } from '../../base/words/people.ts';
import { Board } from '../board/board.tsx';
import { Spread } from '../board/spread.tsx';
import { Motion } from '../motion/motion.tsx';
import type { Frame } from './frames.ts';
import { Stepping } from './stepping.tsx';
import { useSteps } from './use-steps.ts';

/** Long enough to read a caption. */
const STEP_MS = 1400;

/** Steps through positions with every hand open. */
export function FramePlayer({ cast, frames }: { cast: Cast; frames: readonly Frame[] }): ReactNode {
  const steps = useSteps({
    last: frames.length - 1,
    stepMs: STEP_MS,
    start: () => ({ index: 0, isPlaying: false }),
  });
  const [spread, setSpread] = useState<Place | null>(null);
  const { game, caption, lit } = itemAt(frames, steps.index);
  const view = useMemo(() => viewOf(game, null), [game]);
  const pieces = piecesOf(view);
  const seats = game.round.hands.map((hand, seat) => ({ hand, seat }));
  return (
    <Motion view={view} deal={null}>
      <div className="stage">
        <Board
          piles={pieces.piles}
          view={view}
          mannerOf={(place) => ({ isLit: place === lit })}
          onClick={(place) => view.layout[place].length > 0 && setSpread(place)}
        />
        <p className="caption" role="status">
          {caption}
        </p>
        <Stepping {...steps} />
      </div>
      <ul className="open-hands" aria-label={t('review.hands')}>
        {seats.map(({ hand, seat }) => (
          <li
            key={seat}
            data-team={teamOf(view.seating, seat)}
            aria-current={turnOf(game) === seat || undefined}
          >
            <span>
              <Avatar {...likenessOf(cast, seat)} />
              <bdi className="team-name">{seatName(cast, seat)}</bdi>
            </span>
            <CardRow cards={hand} />
          </li>
        ))}
      </ul>
      {spread && <Spread layout={view.layout} place={spread} onClose={() => setSpread(null)} />}
    </Motion>
  );
}
