// Twin cards have one face, so the page tells them apart by where each came from.
import {
  type Card,
  cardOf,
  type Face,
  historyOf,
  mapPlaces,
  type Place,
  type View,
} from '@kings-corner/rules';

/** A card on the page. It keeps its `id` all round, wherever it goes and whatever it is played as. */
export interface Piece<Shown extends Card | Face = Card | Face> {
  readonly id: string;
  readonly card: Shown;
  /** Whether it was drawn, or moved by someone else, since the viewer last had a say. */
  readonly isFresh: boolean;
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

export function piecesOf(view: View, picks: Picks = {}): Pieces {
  const piles = mapPlaces((place) =>
    view.opening[place].map((card, index) => ({ id: place + index, card })),
  );
  const played = new Set<string>();
  const fresh = new Set<string>();
  let freshDraws: (Card | null)[] = [];

  function oldestHeld(seat: number, card: Card, taken: ReadonlySet<string>): string {
    let number = 0;
    while (taken.has(twinId(seat, card, number))) number += 1;
    return twinId(seat, card, number);
  }

  for (const [turn, { seat, events }] of historyOf(view).entries()) {
    const isOwn = seat === view.seat;
    let moves = 0;
    for (const event of events) {
      if (event.kind === 'drew' && isOwn) freshDraws.push(...event.cards);
      if (event.kind === 'ended' && isOwn) {
        fresh.clear();
        freshDraws = [];
      }
      if (event.kind === 'cornered') {
        const { to, face } = event.move;
        piles[to].push({ id: `${to}0`, card: face });
        fresh.add(`${to}0`);
      }
      if (event.kind !== 'moved') continue;
      const { move } = event;
      const picked = picks[moveKey(turn, moves++)];
      const moving = move.kind === 'pile' ? piles[move.from].splice(0) : [];
      if (move.kind !== 'pile') {
        const card = cardOf(move.face);
        // A pick may be left from a move that was undone, and then made otherwise on another device.
        const isPicked = picked?.startsWith(seat + card) && !played.has(picked);
        const id = isPicked && picked ? picked : oldestHeld(seat, card, played);
        played.add(id);
        moving.push({ id, card: move.face });
      }
      if (move.kind === 'slip') piles[move.to].unshift(...moving);
      else piles[move.to].push(...moving);
      for (const { id } of moving) {
        if (isOwn) fresh.delete(id);
        else fresh.add(id);
      }
    }
  }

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
    return ids.map((piece) => ({ ...piece, isFresh: drawn.has(piece.id) }));
  }

  return {
    piles: mapPlaces((place) =>
      piles[place].map((piece) => ({ ...piece, isFresh: marksFresh && fresh.has(piece.id) })),
    ),
    held,
  };
}
