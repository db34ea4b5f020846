// A round's positions are numbered from 0: one as each turn starts, and one after each move.
import { sum, type View } from '@kings-corner/rules';

type Played = Pick<View, 'turns'>;

export function positionAtTurn({ turns }: Played, turn: number): number {
  return sum(turns.slice(0, turn).map(({ moves }) => moves.length + 1));
}

export function lastPosition(round: Played): number {
  return positionAtTurn(round, round.turns.length) - 1;
}
