import { type Card, colorOf, JOKER } from '@kings-corner/rules';
import { useMemo, useState } from 'react';
import * as v from 'valibot';
import { stored } from '../../base/browser/storage.ts';
import type { Piece } from '../../base/cards/pieces.ts';
import { type Preferences, prefer, usePreferences } from '../../base/session/preferences.ts';

const saved = stored('sessionStorage', 'hand-order', v.record(v.string(), v.array(v.string())), {});

function colorGroup(card: Card): number {
  return card === JOKER ? 0 : { b: 1, r: 2 }[colorOf(card)];
}

/** The hand comes sorted by rank. In one's own order, new cards go to the end. */
function arranged(
  hand: readonly Piece<Card>[],
  sort: Preferences['sort'],
  own: readonly string[] = [],
): Piece<Card>[] {
  const place = ({ id, card }: Piece<Card>): number => {
    if (sort === 'colour') return colorGroup(card);
    // Version 1.0 saved faces.
    const index = sort === 'own' ? own.findIndex((entry) => entry === id || entry === card) : -1;
    return index === -1 ? own.length : index;
  };
  return [...hand].sort((a, b) => place(a) - place(b));
}

export interface HandOrder {
  readonly cards: readonly Piece<Card>[];
  /** Moving a card switches to one's own order. */
  moveTo(id: string, index: number): void;
}

export function useHandOrder(hand: readonly Piece<Card>[], round: string): HandOrder {
  const sort = usePreferences((preferences) => preferences.sort);
  const [orders, setOrders] = useState(saved.read);
  const cards = useMemo(() => arranged(hand, sort, orders[round]), [hand, sort, orders, round]);
  return {
    cards,
    moveTo(id, index) {
      const ids = cards.map((held) => held.id).filter((other) => other !== id);
      ids.splice(Math.max(0, index), 0, id);
      // Others who share the device have their cards in the same list.
      const all = { [round]: [...new Set([...ids, ...(orders[round] ?? [])])] };
      setOrders(all);
      saved.write(all);
      prefer({ sort: 'own' });
    },
  };
}
