import { memo, type ReactNode } from 'react';
import { type Edge, PlayingCard } from '../../base/cards/card.tsx';
import type { Piece } from '../../base/cards/pieces.ts';
import { usePreferences } from '../../base/session/preferences.ts';
import { COUNTED_PIPS_PX, type Point, type Pose, plus, turned } from '../motion/geometry.ts';
import { useFlight } from '../motion/motion.tsx';
import { type Fan, RANK } from './geometry.ts';

/** A covered card with less than this showing is a bar in its color. */
const LEAST_INDEX_PX = { usual: 12, easy: 21 };

interface SlotProps extends Piece, Point {
  /** The center of the pile's bed on the screen, and the width of a card. */
  frame: Pose;
  /** Which edge shows and how much of it, unless this is the top card. */
  edge?: Edge;
  shown?: number;
  isBase: boolean;
  isBuried: boolean;
  isWinning: boolean;
}

/** Its props are plain values, so that a move draws only the cards that it moved. */
const Slot = memo(function Slot(props: SlotProps): ReactNode {
  const { card, isFresh, x, y, frame, edge, shown, isBase, isBuried, isWinning } = props;
  const isEasy = usePreferences(({ easy }) => easy);
  const leastIndex = isEasy && !isBase ? LEAST_INDEX_PX.easy : LEAST_INDEX_PX.usual;
  const ref = useFlight(props, { ...frame, ...plus(frame, turned({ x, y }, frame.angle)) });
  return (
    <span
      ref={ref}
      className="slot"
      style={{
        translate: `${x}px ${y}px`,
        '--shown': shown && `${shown}px`,
        '--edge-rank': shown && `${Math.min(shown * 0.96, frame.width * RANK)}px`,
      }}
      data-card={card}
      data-fresh={isFresh || undefined}
      data-covered={edge}
      data-bar={(shown !== undefined && shown < leastIndex) || undefined}
      data-winning={isWinning || undefined}
    >
      <PlayingCard
        card={card}
        edge={edge}
        isBuried={isBuried}
        countsPips={!isEasy && frame.width >= COUNTED_PIPS_PX}
      />
    </span>
  );
});

interface PileProps {
  pieces: readonly Piece[];
  fan: Fan;
  base: Edge;
  frame: Pose;
  /** The id of the card that won the round. */
  winning?: string;
}

export function Pile({ pieces, fan, base, frame, winning }: PileProps): ReactNode {
  const top = pieces.length - 1;
  return pieces.map((piece, index) => (
    <Slot
      key={piece.id}
      {...piece}
      {...(fan.cards[index] ?? fan.outline)}
      frame={frame}
      isBase={index === 0}
      {...(index < top && { edge: base, shown: index === 0 ? fan.baseShown : fan.middleShown })}
      // The card under the top one is seen whole until that has landed.
      isBuried={index < top - 1}
      isWinning={piece.id === winning}
    />
  ));
}
