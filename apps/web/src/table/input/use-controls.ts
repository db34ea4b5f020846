// Turns taps, keys and drags on cards and places into the steps of a turn.
import { cardOf, isCorner, type Place, type View } from '@kings-corner/rules';
import {
  type ComponentProps,
  type MouseEvent,
  type PointerEvent,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import { usePreferences } from '../../memory/preferences.ts';
import { focusPlace } from '../board/board.tsx';
import type { Fit, PlaceButton } from '../board/place.tsx';
import { freshCards } from '../fresh.ts';
import { focusHand } from '../hand/hand.tsx';
import type { HandOrder, HeldCard } from '../hand/order.ts';
import { handIndexAt, type Point, placeAt } from './drop.ts';
import { isSame, movesOf, type Selection } from './selection.ts';
import { type Dragged, isMainPress, useDrag } from './use-drag.ts';
import type { TurnInput } from './use-turn.ts';

interface Inputs {
  readonly view: View;
  readonly turn: TurnInput;
  readonly order: HandOrder;
  readonly mayMove: boolean;
  readonly hasHelp: boolean;
}

export interface Controls {
  readonly dragged: Dragged<Selection> | null;
  /** The pile that is laid open. */
  readonly spread: Place | null;
  setSpread(place: Place | null): void;
  cardProps(held: HeldCard): ComponentProps<'button'>;
  placeProps(place: Place): Partial<ComponentProps<typeof PlaceButton>>;
}

/** A click that no pointer made came from a key, or from a screen reader. */
function isByKey(event: MouseEvent): boolean {
  return event.detail === 0;
}

export function useControls({ view, turn, order, mayMove, hasHelp }: Inputs): Controls {
  const { selection = null, remark } = turn;
  const [spread, setSpread] = useState<Place | null>(null);
  const sortsByHand = usePreferences(({ sort }) => sort === 'own');
  const { dragged, press } = useDrag<Selection>(turn.select, drop);
  /** Whether the press under way has made its move, so that its click has nothing left to do. */
  const hasPlayed = useRef(false);
  const fresh = freshCards(view);
  const pointed = remark?.move;
  const lit = hasHelp ? (pointed ? [pointed] : turn.moves) : [];

  const onKeyDown = useEffectEvent(({ key }: KeyboardEvent): void => {
    hasPlayed.current = false;
    if (key !== 'Escape' || !selection || document.querySelector('dialog[open]')) return;
    turn.select();
    focusHand();
  });
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);

  function drop(item: Selection, at: Point | null): void {
    const index = at && handIndexAt(at);
    const place =
      at &&
      placeAt(
        at,
        mayMove ? movesOf(view, item).map(({ to }) => to) : [],
        'from' in item ? item.from : undefined,
      );
    // The position may have changed under the drag, and with it what is picked up.
    if (!isSame(selection, item)) turn.select();
    else if ('key' in item && index !== null) sortTo(item, index);
    else if (!place) turn.select();
    else if (!isSame(item, { from: place })) turn.put(item, place);
  }

  function sortTo({ key }: HeldCard, index: number): void {
    // A tap that slid a little leaves the card chosen.
    if (order.cards[index]?.key === key) return;
    order.moveTo(key, index);
    turn.select();
  }

  function pickUp(item: Selection, event: MouseEvent): void {
    turn.select(item);
    if (!isByKey(event) || !mayMove) return;
    const [first] = hasHelp ? movesOf(view, item) : [];
    if (first) focusPlace(first.to);
    else if (!hasHelp && 'card' in item) focusPlace('N');
  }

  function tapCard(held: HeldCard, event: MouseEvent): void {
    if (isSame(selection, held)) turn.select();
    else if (selection && 'key' in selection && sortsByHand && !mayMove) {
      sortTo(selection, order.cards.indexOf(held));
    } else pickUp(held, event);
  }

  const canLift = (place: Place): boolean =>
    mayMove && !isCorner(place) && view.layout[place].length > 0;

  /** A sure move is made as the finger lands, so the card is on its way by the time it lifts. */
  function pressPlace(place: Place, event: PointerEvent<HTMLElement>): void {
    const isSure = turn.moves.filter(({ to }) => to === place).length === 1;
    hasPlayed.current =
      selection !== null && isSure && isMainPress(event) && turn.put(selection, place);
    if (!hasPlayed.current && canLift(place)) press(event, { from: place });
  }

  function tapPlace(place: Place, event: MouseEvent): void {
    if (hasPlayed.current) hasPlayed.current = false;
    else if (isSame(selection, { from: place })) turn.select();
    else if (selection) {
      // The card must have left the hand before its neighbor can take the focus.
      if (flushSync(() => turn.put(selection, place)) && isByKey(event)) focusHand();
    } else if (canLift(place)) pickUp({ from: place }, event);
    else if (view.layout[place].length > 0) setSpread(place);
  }

  function fitAt(place: Place): Fit | undefined {
    const here = lit.filter(({ to }) => to === place);
    if (here.length === 0) return undefined;
    return here.every(({ kind }) => kind === 'slip') ? 'under' : 'on';
  }

  const marks = (item: Selection, isPointed: boolean): Record<string, true | undefined> => ({
    'data-lifted': isSame(dragged?.item ?? null, item) || undefined,
    'data-pointed': isPointed || undefined,
  });

  return {
    dragged,
    spread,
    setSpread,
    cardProps: (held) => ({
      ...marks(
        held,
        pointed !== undefined && 'face' in pointed && cardOf(pointed.face) === held.card,
      ),
      'data-fresh': fresh.has(held.card) || undefined,
      'aria-description': fresh.has(held.card) ? 'just drawn' : undefined,
      'aria-pressed': isSame(selection, held),
      onPointerDown: (event) => press(event, held),
      onClick: (event) => tapCard(held, event),
    }),
    placeProps: (place) => ({
      ...marks({ from: place }, pointed?.kind === 'pile' && pointed.from === place),
      fresh,
      fit: fitAt(place),
      'aria-pressed': isSame(selection, { from: place }) || undefined,
      onPointerDown: (event) => pressPlace(place, event),
      onClick: (event) => tapPlace(place, event),
    }),
  };
}
