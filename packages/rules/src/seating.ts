import { range } from './lists.ts';

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 8;
/** 0 means that everyone plays alone. */
export const TEAM_COUNTS = [0, 2, 3, 4] as const;

export type Teams = (typeof TEAM_COUNTS)[number];

/** Seats are numbered from 0, clockwise. */
export interface Seating {
  readonly players: number;
  readonly teams: Teams;
}

/** Teams are of equal size, with at least two players each. */
export function teamsFit({ players, teams }: Seating): boolean {
  return teams === 0 || (players % teams === 0 && players > teams);
}

/** The ways in which so many players can be split into teams, 0 among them. */
export function teamChoices(players: number): Teams[] {
  return TEAM_COUNTS.filter((teams) => teamsFit({ players, teams }));
}

/** Without partners each player is a team of one. */
export function teamCount({ players, teams }: Seating): number {
  return teams === 0 ? players : teams;
}

export function teamOf(seating: Seating, seat: number): number {
  return seat % teamCount(seating);
}

export function seatAfter({ players }: Seating, seat: number): number {
  return (seat + 1) % players;
}

export function seatsOf(seating: Seating, team: number): number[] {
  return range(seating.players).filter((seat) => teamOf(seating, seat) === team);
}

/** Whose turn the round's turn number `turn` is, counted from 0. */
export function seatOnTurn({ players }: Seating, dealer: number, turn: number): number {
  return (dealer + 1 + turn) % players;
}
