import type { BotLevel, RoomPart } from '@kings-corner/protocol';
import { itemAt, type Rules, type Seating, seatsOf, teamOf } from '@kings-corner/rules';
import { isolated, listed } from './grammar.ts';

export const LEVEL_NAMES: Record<BotLevel, string> = {
  easy: 'Easy',
  normal: 'Normal',
  hard: 'Hard',
};
export const TEAM_COLORS = ['Blue', 'Coral', 'Violet'] as const;

/** Who is in a game, and which of them is reading. */
export interface Cast {
  readonly names: readonly string[];
  readonly seating: Seating;
  readonly seat: number | null;
}

export function castOf({ seats, teams }: RoomPart, seat: number | null): Cast {
  return { names: seats.map(({ name }) => name), seating: { players: seats.length, teams }, seat };
}

export function seatName({ names, seat: own }: Cast, seat: number): string {
  return seat === own ? 'You' : isolated(itemAt(names, seat));
}

export function isOwnTeam({ seating, seat }: Cast, team: number): boolean {
  return seat !== null && teamOf(seating, seat) === team;
}

export function teamName(cast: Cast, team: number): string {
  const seats = seatsOf(cast.seating, team);
  const ownFirst = seats.toSorted((a, b) => Number(b === cast.seat) - Number(a === cast.seat));
  return listed(ownFirst.map((seat) => seatName(cast, seat)));
}

export function personName({ people }: RoomPart, id: string | null): string {
  return isolated(people.find((person) => person.id === id)?.name ?? 'someone');
}

/** The people who have a seat and are not here. */
export function absentNames({ seats }: RoomPart): string[] {
  return seats.filter(({ present }) => !present).map(({ name }) => isolated(name));
}

export function unitOf({ scoring }: Pick<Rules, 'scoring'>): 'chip' | 'point' {
  return scoring === 'chips' ? 'chip' : 'point';
}
