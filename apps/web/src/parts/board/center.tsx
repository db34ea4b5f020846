import { t } from '@kings-corner/messages';
import { type CSSProperties, memo, type ReactNode } from 'react';
import { CardBack } from '../../base/cards/card.tsx';
import { numberText } from '../../base/words/results.ts';
import { type Point, type Pose, plus } from '../motion/geometry.ts';
import { useLandmark } from '../motion/motion.tsx';

interface SupplyProps {
  count: number;
  pose: Pose;
  /** The board's center on the screen. */
  center: Point;
  onPress?: (supply: 'stock' | 'pot') => void;
}

function placed({ x, y, width }: Pose): CSSProperties {
  return { fontSize: width, translate: `${x}px ${y}px` };
}

export const Stock = memo(function Stock({ count, pose, center, onPress }: SupplyProps): ReactNode {
  useLandmark('stock', { ...pose, ...plus(center, pose) });
  return (
    <button
      type="button"
      className="stock"
      style={placed(pose)}
      aria-label={t('table.stock', { count })}
      disabled={!onPress}
      onPointerDown={() => onPress?.('stock')}
      onClick={() => onPress?.('stock')}
    >
      {count > 0 && <CardBack />}
      <b>{numberText(count)}</b>
    </button>
  );
});

export const Pot = memo(function Pot({ count, pose, center, onPress }: SupplyProps): ReactNode {
  useLandmark('pot', { ...pose, ...plus(center, pose) });
  return (
    <button
      type="button"
      className="pot"
      style={placed(pose)}
      aria-label={t('table.pot', { count })}
      disabled={!onPress}
      onClick={() => onPress?.('pot')}
    >
      <span className="chip" />
      <b>{numberText(count)}</b>
    </button>
  );
});
