// Turns taps, keys and drags on cards and places into the steps of a turn.
import { t } from '@kings-corner/messages';
import { type Card, cardOf, type Move, type Place } from '@kings-corner/rules';
import {
  type ComponentProps,
  type MouseEvent,
  type PointerEvent,
  type RefObject,
  useEffect,
  useEffectEvent,
  useRef,
} from 'react';
import { flushSync } from 'react-dom';
import type { Piece } from '../../../base/cards/pieces.ts';
import { usePreferences } from '../../../base/session/preferences.ts';
import type { BoardHandle } from '../../../parts/board/board.tsx';
import type { Fit, PlaceHandlers, PlaceManner } from '../../../parts/board/place.tsx';
import type { HandHandle } from '../../../parts/hand/hand.tsx';
import type { HandOrder } from '../../../parts/hand/order.ts';
import type { Point } from '../../../parts/motion/geometry.ts';
import { isSame, lift, movesOf, pointedMove, put, type Selection, tapPlace } from './turn.ts';
import { type Dragged, isMainPress, useDrag } from './use-drag.ts';
import type { Turn } from './use-turn.ts';

export interface Controls {
  readonly board: RefObject<BoardHandle | null>;
  readonly hand: RefObject<HandHandle | null>;
  readonly dragged: Dragged<Selection> | null;
  cardProps(held: Piece<Card>): ComponentProps<'button'>;
  readonly places: PlaceHandlers & { mannerOf(place: Place): PlaceManner };
}

/** A click that no pointer made came from a key, or from a screen reader. */
function isByKey(event: MouseEvent): boolean {
  return event.detail === 0;
}

export function useControls(turn: Turn, order: HandOrder, guide?: Move): Controls {
  const { selection, situation, take } = turn;
  const { mayMove, hasHelp } = situation;
  const sortsByHand = usePreferences(({ sort }) => sort === 'own');
  const board = useRef<BoardHandle>(null);
  const hand = useRef<HandHandle>(null);
  const { dragged, press } = useDrag<Selection>({ onStart: pull, onEnd: drop });
  /** Whether the press under way has made its move, so that its click has nothing left to do. */
  const hasPlayed = useRef(false);
  const pointed = guide ?? pointedMove(turn);
  const lit = hasHelp || guide ? (pointed ? [pointed] : turn.moves) : [];

  const onKeyDown = useEffectEvent(({ key }: KeyboardEvent): void => {
    hasPlayed.current = false;
    if (key !== 'Escape' || !selection || document.querySelector('dialog[open]')) return;
    take({});
    hand.current?.focus();
  });
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);

  function pull(item: Selection): boolean {
    const step = 'from' in item ? lift(situation, item.from) : { selection: item };
    take(step);
    return step.selection !== undefined;
  }

  function drop(item: Selection, at: Point | null): void {
    // It never came away, or the position changed under the drag and put it down.
    if (!isSame(selection, item)) return;
    const index = at && (hand.current?.indexAt(at) ?? null);
    const place = at && board.current?.placeAt(at);
    if ('id' in item && index !== null) sortTo(item.id, index);
    else if (!place) take({});
    else if (!isSame(item, { from: place })) take(put(situation, item, place));
  }

  function sortTo(id: string, index: number): void {
    if (order.cards[index]?.id === id) return;
    order.moveTo(id, index);
    take({});
  }

  function leadOn(item: Selection): void {
    const [first] = hasHelp || guide ? movesOf(situation, item) : [];
    if (first) board.current?.focus(first.to);
    else if (mayMove && !hasHelp && 'card' in item) board.current?.focus('N');
  }

  function tapCard(held: Piece<Card>, event: MouseEvent): void {
    if (isSame(selection, held)) take({});
    else if (selection && 'id' in selection && sortsByHand && !mayMove) {
      sortTo(selection.id, order.cards.indexOf(held));
    } else {
      take({ selection: held });
      if (isByKey(event)) leadOn(held);
    }
  }

  /** A sure move is made as the finger lands, so the card is on its way by the time it lifts. */
  function pressPlace(place: Place, event: PointerEvent<HTMLElement>): void {
    const step = tapPlace(situation, turn, place);
    hasPlayed.current = step.action !== undefined && isMainPress(event);
    if (hasPlayed.current) take(step);
    else if (situation.view.layout[place].length > 0) press(event, { from: place });
  }

  function clickPlace(place: Place, event: MouseEvent): void {
    if (hasPlayed.current) {
      hasPlayed.current = false;
      return;
    }
    const step = tapPlace(situation, turn, place);
    // The card must have left the hand before its neighbor can take the focus.
    const hasMoved = flushSync(() => take(step));
    if (!isByKey(event)) return;
    if (hasMoved) hand.current?.focus();
    else if (!selection && step.selection) leadOn(step.selection);
  }

  function isPointed(item: Selection | undefined): boolean {
    if (!item || !pointed) return false;
    if (pointed.kind === 'pile') return isSame(item, { from: pointed.from });
    return 'card' in item && item.card === cardOf(pointed.face);
  }

  function fitAt(place: Place): Fit | undefined {
    const here = lit.filter(({ to }) => to === place);
    if (here.length === 0) return undefined;
    return here.every(({ kind }) => kind === 'slip') ? 'under' : 'on';
  }

  function mannerOf(from: Place): PlaceManner {
    const isChosen = isSame(selection, { from });
    const isSource = isPointed({ from });
    const isTarget = pointed?.to === from && isPointed(selection);
    return {
      fit: fitAt(from),
      isLit: isChosen || isSource,
      isChosen,
      isLifted: isSame(dragged?.item, { from }),
      pointed: isSource ? 'from' : isTarget ? 'to' : undefined,
    };
  }

  return {
    board,
    hand,
    dragged,
    cardProps: (held) => ({
      'data-lifted': isSame(dragged?.item, held) || undefined,
      'data-pointed': isPointed(held) || undefined,
      'aria-description': held.isFresh ? t('table.justDrawn') : undefined,
      'aria-pressed': isSame(selection, held),
      onPointerDown: (event) => press(event, held),
      onClick: (event) => tapCard(held, event),
    }),
    places: { mannerOf, onPress: pressPlace, onClick: clickPlace },
  };
}
