import type { GameResult } from './schemas.ts';

interface FinalSeat {
  readonly seat: number;
  readonly team: number;
  readonly name: string;
  /** Results from earlier releases have none. */
  readonly id: string | undefined;
}

/** Whom each seat of the last round counts for, team by team. Seat `s` is in team `s % teams`. */
export function finalSeats({ teams }: GameResult): FinalSeat[] {
  return teams.flatMap(({ names, ids }, team) =>
    names.map((name, at) => ({ seat: at * teams.length + team, team, name, id: ids?.[at] })),
  );
}
