import { t } from '@kings-corner/messages';
import { isCorner, type Place } from '@kings-corner/rules';
import { dequal } from 'dequal/lite';
import {
  type KeyboardEvent,
  type MouseEvent,
  memo,
  type PointerEvent,
  type ReactNode,
  useMemo,
} from 'react';
import { Crown } from '../../base/cards/emblems.tsx';
import type { Piece } from '../../base/cards/pieces.ts';
import { Icon } from '../../base/ui/icon.tsx';
import { cardNoun } from '../../base/words/cards.ts';
import { type Point, plus } from '../motion/geometry.ts';
import { type Bed, type BoardGeometry, type Fan, fanOut } from './geometry.ts';
import { Pile } from './pile.tsx';

/** How a chosen card or pile would go to a place. */
export type Fit = 'on' | 'under';

/** How a place looks. */
export interface PlaceManner {
  fit?: Fit;
  /** Ringed, with no word. */
  isLit?: boolean;
  isChosen?: boolean;
  /** Its cards are being dragged. */
  isLifted?: boolean;
  /** A hint or a lesson says to move its cards, or to put the chosen ones here. */
  pointed?: 'from' | 'to';
  /** Where one tap would move its cards. An arrow points there. */
  leadsTo?: Place;
}

export interface PlaceHandlers {
  onPress?: (place: Place, event: PointerEvent<HTMLElement>) => void;
  onClick: (place: Place, event: MouseEvent) => void;
}

interface PlaceProps extends PlaceManner, PlaceHandlers {
  onKeyDown: (place: Place, event: KeyboardEvent) => void;
  isComplete: boolean;
  place: Place;
  pieces: readonly Piece[];
  geometry: BoardGeometry;
  /** The board's center on the screen. */
  center: Point;
  winning?: string;
}

function description({ place, pieces, isComplete, fit }: PlaceProps): string {
  const pile = pieces.map(({ card }) => card);
  const [base, top] = [pile.slice(0, 1).map(cardNoun), pile.slice(-1).map(cardNoun)];
  const empty = isCorner(place) ? 'corner' : 'gap';
  const filled = pile.length > 1 ? 'run' : 'card';
  const holds = isComplete ? 'complete' : pile.length > 0 ? filled : empty;
  const title = t('table.placeTitle', { place });
  return t('table.place', { title, holds, base, top, fit: fit ?? 'other' });
}

function note({ leadsTo, pieces }: PlaceProps): string | undefined {
  if (leadsTo) return t('table.leadsTo', { title: t('table.placeTitle', { place: leadsTo }) });
  return pieces.some(({ isFresh }) => isFresh) ? t('table.changed') : undefined;
}

/** In degrees, clockwise from the right. */
function bearing(from: Point, to: Point): number {
  return (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
}

interface LabelProps {
  className: string;
  at: Point;
  /** That of its bed, which it undoes so as to stand upright. */
  angle?: number;
  children: ReactNode;
}

function Label({ className, at, angle = 0, children }: LabelProps): ReactNode {
  return (
    <span
      className={`place-label ${className}`}
      style={{ translate: `${at.x}px ${at.y}px`, rotate: `${-angle}deg` }}
    >
      <span>{children}</span>
    </span>
  );
}

/** Level with the top card's picture, where a word hides no rank, and clear of the bed's ends. */
function onPicture({ cards, outline }: Fan, card: number): Point {
  return { x: 0, y: (cards.at(-1) ?? outline).y + card * 0.33 };
}

/** At the point of a banner, past the longest pile. */
function atTip({ height, width, base }: Bed): Point {
  return { x: 0, y: (height / 2 + width * 0.07) * (base === 'top' ? 1 : -1) };
}

/** Its props are compared by value, so that a move draws only the places that it changed. */
export const PlaceButton = memo(function PlaceButton(props: PlaceProps): ReactNode {
  const { place, fit, isLit, pointed, isComplete, pieces, geometry, center, winning } = props;
  const { card } = geometry;
  const bed = geometry.beds[place];
  const { angle } = bed;
  const fan = fanOut(bed, card, pieces.length);
  const frame = useMemo(
    () => ({ ...plus(center, bed), angle: bed.angle, width: card }),
    [center, bed, card],
  );
  const isEmpty = pieces.length === 0;
  const spot = isEmpty && geometry.shape !== 'rows' ? fan.outline : fan.free;
  const { x, y, width, height } = fan.outline;
  return (
    <button
      type="button"
      className="place"
      style={{
        width: bed.width,
        height: bed.height,
        margin: `${bed.y - bed.height / 2}px ${bed.x - bed.width / 2}px`,
        rotate: `${angle}deg`,
      }}
      data-place={place}
      data-slanted={angle !== 0 || undefined}
      data-fit={fit}
      data-lifted={props.isLifted || undefined}
      data-pointed={pointed === 'from' || undefined}
      data-awaited={pointed === 'to' || undefined}
      data-worded={(fit && !spot) || props.leadsTo || isComplete || undefined}
      aria-label={description(props)}
      aria-description={note(props)}
      aria-pressed={props.isChosen || undefined}
      onPointerDown={(event) => props.onPress?.(place, event)}
      onClick={(event) => props.onClick(place, event)}
      onKeyDown={(event) => props.onKeyDown(place, event)}
    >
      {angle !== 0 && (!isEmpty || fit) && (
        <Label className="finial" at={atTip(bed)} angle={angle}>
          <Crown />
        </Label>
      )}
      {(fit || isLit) && (
        <span className="place-ring" style={{ width, height, translate: `${x}px ${y}px` }} />
      )}
      {isEmpty && !fit && !isLit && (
        <Label className="vacancy" at={{ x: 0, y: 0 }} angle={angle}>
          {isCorner(place) && <Crown />}
          {t(isCorner(place) ? 'table.vacancy.corner' : 'table.vacancy.gap')}
        </Label>
      )}
      <Pile pieces={pieces} fan={fan} base={bed.base} frame={frame} winning={winning} />
      {fit && (
        <Label className="tag" at={spot || onPicture(fan, card)} angle={angle}>
          {t(`table.fit.${fit}`)}
        </Label>
      )}
      {props.leadsTo && (
        <Label
          className="tag way"
          at={onPicture(fan, card)}
          angle={angle - bearing(bed, geometry.beds[props.leadsTo])}
        >
          <Icon name="arrow" />
        </Label>
      )}
      {isComplete && (
        <Label className="tag seal" at={onPicture(fan, card)}>
          {t('table.complete')}
        </Label>
      )}
    </button>
  );
}, dequal);
