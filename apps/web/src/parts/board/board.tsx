import { t } from '@kings-corner/messages';
import { hasPot, isCompleteCorner, PLACES, type Place, type View } from '@kings-corner/rules';
import {
  type KeyboardEvent,
  type ReactNode,
  type Ref,
  useImperativeHandle,
  useMemo,
  useRef,
} from 'react';
import { useMedia } from '../../base/browser/hooks.ts';
import { useStableCallback } from '../../base/browser/stable-callback.ts';
import type { Pieces } from '../../base/cards/pieces.ts';
import { usePreferences } from '../../base/session/preferences.ts';
import { centerOf, minus, type Point, plus, turned } from '../motion/geometry.ts';
import { useBox } from '../motion/use-box.ts';
import { Pot, Stock } from './center.tsx';
import { type BoardGeometry, boardGeometry, fanOut, placeAt, type Shape } from './geometry.ts';
import { Inlay } from './inlay.tsx';
import { PlaceButton, type PlaceHandlers, type PlaceManner } from './place.tsx';
import './board.css';

const READING_ORDER = ['NW', 'N', 'NE', 'W', null, 'E', 'SW', 'S', 'SE'] as const;
const ARROW_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -3,
  ArrowDown: 3,
};

export interface BoardHandle {
  focus(place: Place): void;
  /** The place that a point of the screen is on or near. */
  placeAt(point: Point): Place | null;
}

/** The card that went out, and whoever played it. */
export interface Triumph {
  readonly id: string;
  readonly face: ReactNode;
}

/** The board knows no rules: it is told how each place looks and what a touch on it does. */
interface BoardProps extends PlaceHandlers {
  ref?: Ref<BoardHandle>;
  view: View;
  piles: Pieces['piles'];
  mannerOf: (place: Place) => PlaceManner;
  onSupply?: (supply: 'stock' | 'pot') => void;
  triumph?: Triumph | null;
}

/** Rays behind the winning card, and the winner's face at its foot. */
function Glory({
  geometry: { beds, card },
  piles,
  triumph,
}: {
  geometry: BoardGeometry;
  piles: Pieces['piles'];
  triumph: Triumph;
}): ReactNode {
  const place = PLACES.find((one) => piles[one].some(({ id }) => id === triumph.id));
  if (!place) return null;
  const bed = beds[place];
  const top = fanOut(bed, card, piles[place].length).cards.at(-1) ?? { x: 0, y: 0 };
  const at = (offset: Point): string => {
    const { x, y } = plus(bed, turned(plus(top, offset), bed.angle));
    return `${x}px ${y}px`;
  };
  return (
    <>
      <span className="rays" style={{ translate: at({ x: 0, y: 0 }) }} />
      <span className="victor" style={{ translate: at({ x: card * 0.22, y: card * 0.5 }) }}>
        {triumph.face}
      </span>
    </>
  );
}

/** It goes by the screen and not by the room that is left, so it holds through a whole game. */
function useShape(): Shape {
  const isEasy = usePreferences(({ easy }) => easy);
  const isWide = useMedia(
    '(min-width: 900px) and (min-height: 620px) and (orientation: landscape)',
  );
  const isTall = useMedia('(min-height: 46em) and (orientation: portrait)');
  if (isEasy) return 'rows';
  if (isWide) return 'star';
  return isTall ? 'cross' : 'rows';
}

export function Board(props: BoardProps): ReactNode {
  const { ref, view, piles, mannerOf, triumph } = props;
  const frame = useRef<HTMLElement>(null);
  const box = useBox(frame);
  const shape = useShape();
  const showsPot = hasPot(view.rules);
  const laid = useMemo(
    () => box && { geometry: boardGeometry(box, shape, showsPot), center: centerOf(box) },
    [box, shape, showsPot],
  );

  function focus(place: Place | null | undefined): void {
    frame.current?.querySelector<HTMLElement>(`[data-place="${place}"]`)?.focus();
  }

  function moveFocus(place: Place, event: KeyboardEvent): void {
    const from = READING_ORDER.indexOf(place);
    const step = ARROW_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const next = READING_ORDER[from + step];
    focus(next === null ? READING_ORDER[from + 2 * step] : next);
  }

  useImperativeHandle(ref, () => ({
    focus,
    placeAt(point) {
      // A zoomed page may have scrolled since the board was measured.
      const now = frame.current?.getBoundingClientRect();
      return laid && now ? placeAt(laid.geometry, minus(point, centerOf(now))) : null;
    },
  }));

  const handlers = {
    onPress: useStableCallback(props.onPress),
    onClick: useStableCallback(props.onClick),
    onKeyDown: useStableCallback(moveFocus),
  };
  const pressSupply = useStableCallback(props.onSupply);
  const onSupply = props.onSupply && pressSupply;

  return (
    <section ref={frame} className="board" data-shape={shape} aria-label={t('table.piles')}>
      {laid && (
        <div style={{ fontSize: laid.geometry.card, '--card-width': `${laid.geometry.card}px` }}>
          <Inlay geometry={laid.geometry} />
          {triumph && <Glory geometry={laid.geometry} piles={piles} triumph={triumph} />}
          {READING_ORDER.map(
            (place) =>
              place && (
                <PlaceButton
                  key={place}
                  {...laid}
                  isComplete={isCompleteCorner(view.layout, place)}
                  place={place}
                  pieces={piles[place]}
                  winning={triumph?.id}
                  {...handlers}
                  {...mannerOf(place)}
                />
              ),
          )}
          <Stock
            count={view.stockSize}
            pose={laid.geometry.stock}
            center={laid.center}
            onPress={onSupply}
          />
          {showsPot && (
            <Pot
              count={view.pot}
              pose={laid.geometry.pot}
              center={laid.center}
              onPress={onSupply}
            />
          )}
        </div>
      )}
    </section>
  );
}
