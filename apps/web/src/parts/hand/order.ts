import { type Card, colorOf, JOKER } from '@kings-corner/rules';
import { useMemo, useState } from 'react';
import * as v from 'valibot';
import { stored } from '../../base/browser/storage.ts';
import type { Piece } from '../../base/cards/pieces.ts';
import { type Preferences, usePreferences } from '../../base/session/preferences.ts';

const saved = stored('sessionStorage', 'hand-order', v.record(v.string(), v.array(v.string())), {});

function colorGroup(card: Card): number {
  return card === JOKER ? 0 : { b: 1, r: 2 }[colorOf(card)];
}

/** The hand comes sorted by rank. Once a card has been moved, new ones go to the end. */
function arranged(
  hand: readonly Piece<Card>[],
  sort: Preferences['sort'],
  own: readonly string[] = [],
): Piece<Card>[] {
  const group = ({ card }: Piece<Card>): number => (sort === 'colour' ? colorGroup(card) : 0);
  const place = ({ id, card }: Piece<Card>): number => {
    // Version 1.0 saved faces.
    const index = own.findIndex((entry) => entry === id || entry === card);
    return index === -1 ? own.length : index;
  };
  return [...hand].sort((a, b) => place(a) - place(b) || group(a) - group(b));
}

export interface HandOrder {
  readonly cards: readonly Piece<Card>[];
  /** This lasts for the round, and leaves the chosen sorting as it is. */
  moveTo(id: string, index: number): void;
}

export function useHandOrder(hand: readonly Piece<Card>[], round: string): HandOrder {
  const sort = usePreferences((preferences) => preferences.sort);
  const [orders, setOrders] = useState(saved.read);
  const key = sort === 'own' ? round : `${round} ${sort}`;
  const cards = useMemo(() => arranged(hand, sort, orders[key]), [hand, sort, orders, key]);
  return {
    cards,
    moveTo(id, index) {
      const ids = cards.map((held) => held.id).filter((other) => other !== id);
      ids.splice(Math.max(0, index), 0, id);
      // Others who share the device have their cards in the same list.
      const all = { [key]: [...new Set([...ids, ...(orders[key] ?? [])])] };
      setOrders(all);
      saved.write(all);
    },
  };
}
