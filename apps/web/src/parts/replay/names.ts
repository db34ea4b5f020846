// A record knows its players only by name and seat.
import { itemAt } from '@kings-corner/rules';
import type { Replay, ReplayedRound } from '@kings-corner/rules/records';
import { computerName } from '../../base/words/people.ts';

/** Where a player of one round sat in another, if they played it. Seats shift as people come and go. */
export function sameSeatIn(
  round: ReplayedRound,
  from: ReplayedRound,
  seat: number | null,
): number | null {
  if (seat === null) return null;
  const name = itemAt(from.players, seat);
  const found = round.players[seat] === name ? seat : round.players.indexOf(name);
  return found === -1 ? null : found;
}

export function namesIn({ players, computers }: ReplayedRound): string[] {
  return players.map((name, seat) => (computers.includes(seat) ? computerName(name) : name));
}

/** Those whom the result names, each as in the last round that they finished. */
export function creditedNames({ players, rounds }: Replay): string[] {
  return players.map((name, seat) => {
    const round = rounds.findLast((one) => one.players.includes(name));
    if (!round) return name;
    return itemAt(
      namesIn(round),
      round.players[seat] === name ? seat : round.players.indexOf(name),
    );
  });
}
