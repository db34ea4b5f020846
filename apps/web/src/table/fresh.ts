import { layoutAfter, seatOnTurn, type View } from '@kings-corner/rules';

/** The cards that came or moved since the viewer last had a say: others' plays and own draws. */
export function freshCards({
  turns,
  opening,
  seating,
  dealer,
  seat,
  turn,
  rules,
}: View): Set<string> {
  const isOwn = (number: number): boolean => seatOnTurn(seating, dealer, number) === seat;
  const ownLast = turns.findLastIndex((_, number) => isOwn(number) && number < turns.length - 1);
  const fresh = new Set<string>();
  if (seat === null || turn === null) return fresh;
  let layout = opening;
  for (const [number, { moves, drawn }] of turns.entries()) {
    for (const move of moves) {
      const moved = move.kind === 'pile' ? layout[move.from] : [move.face];
      for (const face of moved) {
        if (number > ownLast && !isOwn(number)) fresh.add(face);
        else fresh.delete(face);
      }
      layout = layoutAfter(layout, move);
    }
    const isUnused = rules.draw === 'start' ? number > ownLast : number >= ownLast;
    for (const card of drawn) if (card && isUnused) fresh.add(card);
  }
  return fresh;
}
