import { range } from '@kings-corner/rules';

/** Where a seat is drawn. */
export interface Spot {
  readonly seat: number;
  /** Around the table of a wide screen. */
  readonly side: 'own' | 'left' | 'top' | 'right';
  /** How far down that side it is, from 0 to 1. */
  readonly along: number;
}

/** Clockwise from the viewer, who is at the bottom. Someone who watches has everyone at the sides. */
export function spotsOf(players: number, own: number | null): Spot[] {
  const others = own === null ? players : players - 1;
  const right = Math.floor(others / 2);
  const left = own === null ? others - right : right;
  const around = range(others).map((index): Spot => {
    const seat = own === null ? index : (own + 1 + index) % players;
    const fromLast = others - 1 - index;
    if (index < left) return { seat, side: 'left', along: 1 - (index + 0.5) / left };
    if (fromLast < right) return { seat, side: 'right', along: 1 - (fromLast + 0.5) / right };
    return { seat, side: 'top', along: 0 };
  });
  return own === null ? around : [{ seat: own, side: 'own', along: 0 }, ...around];
}
