import { t } from '@kings-corner/messages';
import { itemAt, type Place, teamOf, turnOf, viewOf } from '@kings-corner/rules';
import { type ReactNode, useMemo, useState } from 'react';
import { CardRow } from '../cards/card.tsx';
import { piecesOf } from '../cards/identity.ts';
import { Board } from '../table/board/board.tsx';
import { Spread } from '../table/board/spread.tsx';
import { Motion } from '../table/motion/motion.tsx';
import { IconButton } from '../ui/button.tsx';
import { type Cast, seatName } from '../words/people.ts';
import type { Frame } from './frames.ts';

/** Steps through positions with every hand open. */
export function FramePlayer({ cast, frames }: { cast: Cast; frames: readonly Frame[] }): ReactNode {
  const [index, setIndex] = useState(0);
  const [spread, setSpread] = useState<Place | null>(null);
  const { game, caption, lit } = itemAt(frames, index);
  const view = useMemo(() => viewOf(game, null), [game]);
  const pieces = piecesOf(view);
  const last = frames.length - 1;
  const seats = game.round.hands.map((hand, seat) => ({ hand, seat }));
  return (
    <Motion view={view} deal={null}>
      <div className="stage">
        <Board
          piles={pieces.piles}
          view={view}
          placeProps={(place) => ({
            isLit: place === lit,
            onClick: () => view.layout[place].length > 0 && setSpread(place),
          })}
        />
        <p className="caption" role="status">
          {caption}
        </p>
        <div className="stepping">
          <IconButton
            icon="back"
            label={t('review.previous')}
            disabled={index === 0}
            onClick={() => setIndex(index - 1)}
          />
          <input
            type="range"
            aria-label={t('review.move')}
            max={last}
            value={index}
            onChange={({ target }) => setIndex(target.valueAsNumber)}
          />
          <IconButton
            icon="next"
            label={t('review.next')}
            look="main"
            disabled={index === last}
            onClick={() => setIndex(index + 1)}
          />
        </div>
      </div>
      <ul className="open-hands" aria-label={t('review.hands')}>
        {seats.map(({ hand, seat }) => (
          <li
            key={seat}
            data-team={teamOf(view.seating, seat)}
            aria-current={turnOf(game) === seat || undefined}
          >
            <span className="team-name clipped">{seatName(cast, seat)}</span>
            <CardRow cards={hand} />
          </li>
        ))}
      </ul>
      {spread && <Spread layout={view.layout} place={spread} onClose={() => setSpread(null)} />}
    </Motion>
  );
}
