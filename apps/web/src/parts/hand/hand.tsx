import { t } from '@kings-corner/messages';
import type { Card } from '@kings-corner/rules';
import {
  type ComponentProps,
  type KeyboardEvent,
  memo,
  type ReactNode,
  type Ref,
  useEffect,
  useImperativeHandle,
  useRef,
  useState,
} from 'react';
import { useMedia } from '../../base/browser/hooks.ts';
import { PlayingCard } from '../../base/cards/card.tsx';
import type { Piece } from '../../base/cards/pieces.ts';
import { usePreferences } from '../../base/session/preferences.ts';
import { cardName } from '../../base/words/cards.ts';
import { CARD_HEIGHT, centerOf, minus, type Point, type Pose } from '../motion/geometry.ts';
import { useFlight, useLandmark } from '../motion/motion.tsx';
import { useBox } from '../motion/use-box.ts';
import { handGeometry, indexAt } from './geometry.ts';
import type { HandOrder } from './order.ts';
import './hand.css';

/** How far the ends of a row hang down, in card widths for each square degree of lean. */
const BOW = 0.006;

export interface HandHandle {
  /** Puts the focus on the card that the hand's one tab stop is at. */
  focus(): void;
  /** The position in the hand that a point of the screen is over, if any. */
  indexAt(point: Point): number | null;
}

const Slot = memo(function Slot(props: Piece & Pose & { countsPips: boolean }): ReactNode {
  const { card, isFresh, x, y, angle, width, countsPips } = props;
  const drop = BOW * width * angle ** 2;
  const ref = useFlight(props, { x, y: y + drop, angle, width });
  return (
    <span
      ref={ref}
      className="slot"
      style={{ translate: `0 ${drop}px`, rotate: `${angle}deg` }}
      data-fresh={isFresh || undefined}
    >
      <PlayingCard card={card} countsPips={countsPips} />
    </span>
  );
});

interface HandProps {
  ref: Ref<HandHandle>;
  seat: number;
  /** Changes with each deal. */
  deal: string;
  order: HandOrder;
  cardProps: (held: Piece<Card>) => ComponentProps<'button'>;
}

export function Hand({ ref, seat, deal, order, cardProps }: HandProps): ReactNode {
  const { cards } = order;
  const frame = useRef<HTMLFieldSetElement>(null);
  const box = useBox(frame);
  const isLarge = usePreferences(({ easy }) => easy);
  const isForFingers = useMedia('(orientation: portrait)');
  const geometry = box && handGeometry(cards.length, { ...box, isForFingers, isLarge });
  const [visited, setVisited] = useState(0);
  const tabStop = Math.min(visited, cards.length - 1);
  const isLaidOut = box !== null;
  useLandmark(`seat ${seat}`, box && { ...centerOf(box), angle: 0, width: box.height / 2 });

  useImperativeHandle(ref, () => ({
    focus: () => frame.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus(),
    indexAt(point) {
      const now = frame.current?.getBoundingClientRect();
      const isOver = now && point.y >= now.top && point.x >= now.left && point.x <= now.right;
      return geometry && isOver ? indexAt(geometry, minus(point, now)) : null;
    },
  }));

  // The button that led to a deal is gone with it, so a keyboard's focus goes to the new hand.
  useEffect(() => {
    // On a page that nobody has touched, the focus ring would look like a chosen card.
    const isInUse = navigator.userActivation?.hasBeenActive;
    if (!deal || !isLaidOut || !isInUse || document.activeElement !== document.body) return;
    frame.current?.querySelector('button')?.focus({ preventScroll: true });
  }, [deal, isLaidOut]);

  function onKeyDown(event: KeyboardEvent, { id }: Piece<Card>, index: number): void {
    const columns = geometry?.columns ?? 0;
    const targets: Record<string, number> = {
      ArrowLeft: index - 1,
      ArrowRight: index + 1,
      ArrowUp: index - columns,
      ArrowDown: index + columns,
      Home: 0,
      End: cards.length - 1,
    };
    const target = targets[event.key];
    if (target === undefined || !cards[target]) return;
    event.preventDefault();
    setVisited(target);
    if (event.shiftKey) order.moveTo(id, target);
    else frame.current?.querySelectorAll('button')[target]?.focus();
  }

  return (
    <fieldset
      ref={frame}
      className="hand"
      style={{ minHeight: geometry?.height }}
      aria-label={t('table.hand')}
      aria-description={t('table.handKeys')}
      data-shows={geometry?.shows}
      data-tall={(geometry && geometry.rows > 2) || undefined}
    >
      {box && geometry && (
        <div
          style={{
            fontSize: geometry.card,
            '--rank': `${geometry.rank}px`,
            '--shown': `${geometry.step}px`,
          }}
        >
          {cards.map((held, index) => {
            const { x = 0, y = 0, width, height, angle = 0 } = geometry.cards[index] ?? {};
            return (
              <button
                key={held.id}
                type="button"
                style={{ width, height, translate: `${x}px ${y}px` }}
                data-card={held.card}
                aria-label={cardName(held.card)}
                tabIndex={index === tabStop ? 0 : -1}
                onFocus={() => setVisited(index)}
                onKeyDown={(event) => onKeyDown(event, held, index)}
                {...cardProps(held)}
              >
                <Slot
                  {...held}
                  x={box.x + x + geometry.card / 2}
                  y={box.y + y + (geometry.card * CARD_HEIGHT) / 2}
                  angle={angle}
                  width={geometry.card}
                  countsPips={geometry.countsPips}
                />
              </button>
            );
          })}
        </div>
      )}
    </fieldset>
  );
}
