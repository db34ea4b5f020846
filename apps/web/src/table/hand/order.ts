import { type Card, colorOf, JOKER } from '@kings-corner/rules';
import { useState } from 'react';
import * as v from 'valibot';
import { stored } from '../../browser/storage.ts';
import { keyed } from '../../cards/card.tsx';
import { type Preferences, prefer, usePreferences } from '../../memory/preferences.ts';

export interface HeldCard {
  readonly key: string;
  readonly card: Card;
}

const saved = stored('sessionStorage', 'hand-order', v.record(v.string(), v.array(v.string())), {});

function colorGroup(card: Card): number {
  return card === JOKER ? 0 : { b: 1, r: 2 }[colorOf(card)];
}

/** The hand comes sorted by rank. In one's own order, new cards go to the end. */
function arranged(hand: readonly Card[], sort: Preferences['sort'], own: string[]): HeldCard[] {
  const place = ({ key, card }: HeldCard): number => {
    if (sort === 'colour') return colorGroup(card);
    return sort === 'own' && own.includes(key) ? own.indexOf(key) : own.length;
  };
  return keyed(hand).sort((a, b) => place(a) - place(b));
}

export interface HandOrder {
  readonly cards: readonly HeldCard[];
  /** Moving a card switches to one's own order. */
  moveTo(key: string, index: number): void;
}

export function useHandOrder(hand: readonly Card[], round: string): HandOrder {
  const sort = usePreferences((preferences) => preferences.sort);
  const [orders, setOrders] = useState(saved.read);
  const cards = arranged(hand, sort, orders[round] ?? []);
  return {
    cards,
    moveTo(key, index) {
      const others = cards.map((held) => held.key).filter((other) => other !== key);
      const next = { [round]: others.toSpliced(Math.max(0, index), 0, key) };
      setOrders(next);
      saved.write(next);
      prefer({ sort: 'own' });
    },
  };
}
