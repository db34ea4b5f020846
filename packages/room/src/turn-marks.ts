// The round's log names each turn after whoever has the seat now. Marks say where that is untrue.
import type { TurnMark } from '@kings-corner/protocol';
import { activeSeat, itemAt, seatOnTurn } from '@kings-corner/rules';
import { memberById, participantIn, withMember } from './members.ts';
import { type Room, withMatch } from './room.ts';

/** Notes who makes the next action of the turn, unless its marks say so already. */
export function withActorMarked(room: Room, by: TurnMark['by']): Room {
  if (!room.match) return room;
  const { game, marks } = room.match;
  const turn = game.round.turns.length - 1;
  if (by === (marks.findLast((mark) => mark.turn === turn)?.by ?? 'player')) return room;
  const move = itemAt(game.round.turns, turn).moves.length;
  const { id, name, bot } = participantIn(room, itemAt(room.seats, activeSeat(game)));
  const earlier = marks.filter((mark) => mark.turn !== turn || mark.move < move);
  const marked = withMatch(room, { marks: [...earlier, { turn, move, by, id, name, bot }] });
  if (by !== 'standIn' || marks.some((mark) => mark.turn === turn && mark.by === by)) return marked;
  return withMember(marked, id, { standInTurns: (memberById(room, id)?.standInTurns ?? 0) + 1 });
}

/** Before a seat changes hands, puts its turns so far to the name of the one who is leaving. */
export function withSeatChangeMarked(room: Room, seat: number): Room {
  const occupant = room.seats[seat];
  if (!room.match || !occupant) return room;
  const { game, marks } = room.match;
  const { turns, deal, ending } = game.round;
  const { id, name, bot } = participantIn(room, occupant);
  const left = { by: 'predecessor', id, name, bot } as const;
  const isOfSeat = (turn: number): boolean => seatOnTurn(game.seating, deal.dealer, turn) === seat;
  const unmarked = turns.flatMap(({ moves }, turn) => {
    const isBegun = moves.length > 0 || turn < turns.length - 1 || ending !== null;
    const isMarked = marks.some((mark) => mark.turn === turn && mark.move === 0);
    return isOfSeat(turn) && isBegun && !isMarked ? { turn, move: 0, ...left } : [];
  });
  const renamed = marks.map((mark) =>
    isOfSeat(mark.turn) && mark.by === 'player' ? { ...mark, ...left } : mark,
  );
  return withMatch(room, { marks: [...unmarked, ...renamed].sort((a, b) => a.turn - b.turn) });
}
