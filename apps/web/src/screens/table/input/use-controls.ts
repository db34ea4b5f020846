// Turns taps, keys and drags on cards and places into the steps of a turn.
import { t } from '@kings-corner/messages';
import { type Card, type Place, SIDES } from '@kings-corner/rules';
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
import {
  isMovedBy,
  isSame,
  lift,
  movesOf,
  oneTapMove,
  pointedMove,
  put,
  type Selection,
  tapPlace,
} from './turn.ts';
import { type Dragged, type Drop, isMainPress, useDrag } from './use-drag.ts';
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

export function useControls(turn: Turn, order: HandOrder): Controls {
  const { selection, situation, take } = turn;
  const { mayMove, hasHelp, isEasy, guide } = situation;
  const sortsByHand = usePreferences(({ sort }) => sort === 'own');
  const board = useRef<BoardHandle>(null);
  const hand = useRef<HandHandle>(null);
  const { dragged, press } = useDrag<Selection>({ isEasy, onStart: pull, onEnd: drop });
  /** Whether the press under way has made its move, so that its click has nothing left to do. */
  const hasPlayed = useRef(false);
  const pointed = pointedMove(turn, guide);
  // A helper's pointing must not light a place for another card that she has picked up.
  const isFollowed = pointed && !(hasHelp && selection && !isMovedBy(pointed, selection));
  const lit = isFollowed ? [pointed] : hasHelp ? turn.moves : [];
  const showsPileMoves = hasHelp && lit.length === 0;
  const pileMoves = showsPileMoves
    ? SIDES.flatMap((from) => oneTapMove(situation, { from }) ?? [])
    : [];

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

  function drop(item: Selection, dropped: Drop | null): void {
    // It never came away, or the position changed under the drag and put it down.
    if (!isSame(selection, item)) return;
    const index = dropped && (hand.current?.indexAt(dropped.at) ?? null);
    const place = dropped && board.current?.placeAt(dropped.at);
    if ('id' in item && index !== null) {
      if (dropped?.isDeliberate && (sortsByHand || !isEasy)) sortTo(item.id, index);
    } else if (!place) take({});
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
    const action = oneTapMove(situation, held, pointed);
    if (action) {
      flushSync(() => take({ action, moved: held }));
      if (isByKey(event)) hand.current?.focus();
    } else if (isSame(selection, held)) take({});
    else if (selection && 'id' in selection && sortsByHand && !mayMove) {
      sortTo(selection.id, order.cards.indexOf(held));
    } else {
      take({ selection: held });
      if (isByKey(event)) leadOn(held);
    }
  }

  /** A sure move is made as the finger lands, so the card is on its way by the time it lifts. */
  function pressPlace(place: Place, event: PointerEvent<HTMLElement>): void {
    const step = tapPlace(situation, turn, place, pointed);
    const isSure = step.action !== undefined && turn.moves.length > 0;
    // Where the table scrolls, the touch may yet turn out to be a swipe.
    hasPlayed.current =
      isSure && isMainPress(event) && !event.currentTarget.closest('[data-scrolls]');
    if (hasPlayed.current) take(step);
    else if (situation.view.layout[place].length > 0) press(event, { from: place });
  }

  function clickPlace(place: Place, event: MouseEvent): void {
    if (hasPlayed.current) {
      hasPlayed.current = false;
      return;
    }
    const step = tapPlace(situation, turn, place, pointed);
    // The card must have left the hand before its neighbor can take the focus.
    const hasMoved = flushSync(() => take(step));
    if (!isByKey(event)) return;
    if (hasMoved) hand.current?.focus();
    else if (!selection && step.selection) leadOn(step.selection);
  }

  function fitAt(place: Place): Fit | undefined {
    const here = lit.filter(({ to }) => to === place);
    if (here.length === 0) return undefined;
    return here.every(({ kind }) => kind === 'slip') ? 'under' : 'on';
  }

  function mannerOf(from: Place): PlaceManner {
    const isChosen = isSame(selection, { from });
    const isSource = isMovedBy(pointed, { from });
    const isTarget = pointed?.to === from && isMovedBy(pointed, selection);
    return {
      fit: fitAt(from),
      isLit:
        isChosen ||
        isSource ||
        pileMoves.some((move) => move.to === from || isMovedBy(move, { from })),
      leadsTo: pileMoves.find((move) => isMovedBy(move, { from }))?.to,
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
      'data-pointed': isMovedBy(pointed, held) || undefined,
      'aria-description': held.isFresh ? t('table.justDrawn') : undefined,
      'aria-pressed': isSame(selection, held),
      onPointerDown: (event) => press(event, held),
      onClick: (event) => tapCard(held, event),
    }),
    places: { mannerOf, onPress: pressPlace, onClick: clickPlace },
  };
}
