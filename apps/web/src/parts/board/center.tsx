import { t } from '@kings-corner/messages';
import type { CSSProperties, ReactNode } from 'react';
import { CardBack } from '../../base/cards/card.tsx';
import { numberText } from '../../base/words/results.ts';
import { type Point, type Pose, plus } from '../motion/geometry.ts';
import { useLandmark } from '../motion/motion.tsx';

interface SupplyProps {
  count: number;
  pose: Pose;
  /** The board's center on the screen. */
  center: Point;
  onPress?: () => void;
}

function placed({ x, y, width }: Pose): CSSProperties {
  return { fontSize: width, translate: `${x}px ${y}px` };
}

export function Stock({ count, pose, center, onPress }: SupplyProps): ReactNode {
  useLandmark('stock', { ...pose, ...plus(center, pose) });
  return (
    <button
      type="button"
      className="stock"
      style={placed(pose)}
      aria-label={t('table.stock', { count })}
      disabled={!onPress}
      onPointerDown={onPress}
      onClick={onPress}
    >
      {count > 0 && <CardBack />}
      <b>{numberText(count)}</b>
    </button>
  );
}

export function Pot({ count, pose, center, onPress }: SupplyProps): ReactNode {
  useLandmark('pot', { ...pose, ...plus(center, pose) });
  return (
    <button
      type="button"
      className="pot"
      style={placed(pose)}
      aria-label={t('table.pot', { count })}
      disabled={!onPress}
      onClick={onPress}
    >
      <span className="chip" />
      <b>{numberText(count)}</b>
    </button>
  );
}
