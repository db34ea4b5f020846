// Twin cards have one face, so the page tells them apart by where each came from.
import type { TurnMark } from '@kings-corner/protocol';
import {
  type Card,
  cardOf,
  type Face,
  isCorner,
  mapPlaces,
  type Place,
  type TurnHistory,
  type View,
} from '@kings-corner/rules';
import { type Checkpoint, reduceTurns } from './checkpoints.ts';

/** A card on the page. It keeps its `id` all round, wherever it goes and whatever it is played as. */
export interface Piece<Shown extends Card | Face = Card | Face> {
  readonly id: string;
  readonly card: Shown;
  /** Whether it was drawn, or moved by someone else, since the viewer last had a say. */
  readonly isFresh: boolean;
  /** The seat that played it, or null if it came straight from the stock. */
  readonly playedBy: number | null;
  /** Which of the round's moves last moved it, counted from 1. Before any has, 0. */
  readonly step: number;
  /** Whether it is the king at the base of a corner. */
  readonly isEnthroned?: boolean;
}

export interface Pieces {
  readonly piles: Readonly<Record<Place, readonly Piece<Face>[]>>;
  /** Gives identities to the cards that a seat is known to hold. */
  held(seat: number, hand: readonly Card[]): Piece<Card>[];
}

/** Which twin the viewer picked up for a move, by `moveKey`. Otherwise the older one leaves. */
export type Picks = Readonly<Record<string, string>>;

function moveKey(turn: number, move: number): string {
  return `${turn}.${move}`;
}

/** The picks, with the viewer's next move made with this card. */
export function withPick(picks: Picks, { turns }: View, id: string): Picks {
  return { ...picks, [moveKey(turns.length - 1, turns.at(-1)?.moves.length ?? 0)]: id };
}

/** A seat's twins are numbered in the order that they reached it. */
function twinId(seat: number, card: Card, number: number): string {
  return `${seat}${card}${number}`;
}

/** The mark in force at a move of a turn, unless that was made by whoever has the seat now. */
export function markAt(marks: readonly TurnMark[], turn: number, move: number): TurnMark | null {
  const mark = marks.findLast((one) => one.turn === turn && one.move <= move);
  return mark && mark.by !== 'player' ? mark : null;
}

function oldestHeld(seat: number, card: Card, taken: ReadonlySet<string>): string {
  let number = 0;
  while (taken.has(twinId(seat, card, number))) number += 1;
  return twinId(seat, card, number);
}

type Laid = Omit<Piece<Face>, 'isFresh'>;

/** Where the cards are after some of a round's turns. */
export interface Tracked {
  readonly piles: Readonly<Record<Place, readonly Laid[]>>;
  /** The ids of the cards that have left a hand. */
  readonly played: ReadonlySet<string>;
  readonly fresh: ReadonlySet<string>;
  readonly freshDraws: readonly (Card | null)[];
  readonly step: number;
}

function dealt({ opening }: View): Tracked {
  const piles = mapPlaces((place) =>
    opening[place].map((card, index) => ({ id: place + index, card, playedBy: null, step: 0 })),
  );
  return { piles, played: new Set(), fresh: new Set(), freshDraws: [], step: 0 };
}

/** With `marks`, what a stand-in or the timer did for the viewer is new to them too. */
export function piecesOf(
  view: View,
  picks: Picks = {},
  marks: readonly TurnMark[] = [],
  checkpoints: Checkpoint<Tracked>[] = [],
): Pieces {
  function next(was: Tracked, { seat, events }: TurnHistory, turn: number): Tracked {
    const piles = mapPlaces((place) => [...was.piles[place]]);
    const [played, fresh] = [new Set(was.played), new Set(was.fresh)];
    let { freshDraws, step } = was;
    let moves = 0;

    function playedFrom(face: Face, picked = ''): Laid {
      const card = cardOf(face);
      // A pick may be left from a move that was undone, and then made otherwise on another device.
      const isPicked = picked.startsWith(seat + card) && !played.has(picked);
      const id = isPicked ? picked : oldestHeld(seat, card, played);
      played.add(id);
      return { id, card: face, playedBy: seat, step };
    }

    for (const event of events) {
      const isOwn = seat === view.seat && !markAt(marks, turn, moves);
      if (event.kind === 'drew') {
        if (seat === view.seat) freshDraws = [...freshDraws, ...event.cards];
      } else if (event.kind === 'ended') {
        if (isOwn) fresh.clear();
        if (isOwn) freshDraws = [];
      } else if (event.kind === 'cornered') {
        const { to, face } = event.move;
        piles[to].push({ id: `${to}0`, card: face, playedBy: null, step: ++step });
        fresh.add(`${to}0`);
      } else {
        const { move } = event;
        step += 1;
        const moving =
          move.kind === 'pile'
            ? piles[move.from].splice(0).map((piece) => ({ ...piece, step }))
            : [playedFrom(move.face, picks[moveKey(turn, moves)])];
        moves += 1;
        if (move.kind === 'slip') piles[move.to].unshift(...moving);
        else piles[move.to].push(...moving);
        for (const { id } of moving) fresh[isOwn ? 'delete' : 'add'](id);
      }
    }
    return { piles, played, fresh, freshDraws, step };
  }

  const tracked = reduceTurns(view, marks, checkpoints, { first: dealt(view), next });
  const { piles, played, fresh, freshDraws } = tracked;
  const marksFresh = view.seat !== null && view.turn !== null;

  function held(seat: number, hand: readonly Card[]): Piece<Card>[] {
    const taken = new Set(played);
    const ids = hand.map((card) => {
      const id = oldestHeld(seat, card, taken);
      taken.add(id);
      return { id, card };
    });
    // The cards just drawn are the youngest of all their twins that the seat has had.
    const drawn = new Set<string>();
    for (const card of seat === view.seat && marksFresh ? freshDraws : []) {
      const twins = [...taken].filter((id) => id.startsWith(`${seat}${card}`) && !drawn.has(id));
      drawn.add(twins.sort().at(-1) ?? '');
    }
    return ids.map((piece) => ({
      ...piece,
      playedBy: null,
      step: 0,
      isFresh: drawn.has(piece.id),
    }));
  }

  return {
    piles: mapPlaces((place) =>
      piles[place].map((piece, index) => ({
        ...piece,
        isFresh: marksFresh && fresh.has(piece.id),
        isEnthroned: index === 0 && isCorner(place),
      })),
    ),
    held,
  };
}
