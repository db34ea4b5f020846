import type { Cut, HouseRules, Place, RoundResult, Rules, Teams } from '@kings-corner/rules';
import type { BotLevel } from './limits.ts';
import type { ChatMessage, RoomSettings } from './schemas.ts';

export interface Person {
  readonly id: string;
  readonly name: string;
  readonly present: boolean;
  /** Has no seat and wants one in the next game. */
  readonly waiting: boolean;
  readonly played: number;
  readonly won: number;
  /** How many of their turns the timer has ended. */
  readonly timeOuts: number;
}

/** Whoever sits in a seat. */
export interface Player {
  readonly id: string;
  readonly name: string;
  /** Null for a person. */
  readonly bot: BotLevel | null;
  readonly present: boolean;
  /** The computer plays for this person until they are back. */
  readonly standIn: boolean;
  /** Wants the next deal. */
  readonly ready: boolean;
}

/** Someone on another device says that they are this member. */
export interface ClaimPart {
  readonly id: number;
  readonly member: string;
  readonly yours: boolean;
  /** Milliseconds until the hand-over, or null until the host agrees. */
  readonly remaining: number | null;
}

export interface GamePart {
  /** A room's games are counted from 1. */
  readonly number: number;
  readonly rules: Rules;
  readonly cut: Cut;
  readonly round: number;
  readonly dealer: number;
  readonly opening: Readonly<Record<Place, string>>;
  readonly paused: boolean;
  readonly sheet: readonly (readonly number[])[];
  readonly result: RoundResult | null;
  readonly winners: readonly number[] | null;
}

/** People, options and scores: sent when one of them changes. */
export interface RoomPart {
  readonly code: string;
  /** In English, if it is the default. */
  readonly name: string;
  /** While the name is the default, who it is named after, so that a page can translate it. */
  readonly namedAfter: string | null;
  /** The viewer's member id, or null before they join. */
  readonly you: string | null;
  readonly owner: string | null;
  /** The owner, or whoever acts for them while they are away. */
  readonly host: string | null;
  readonly people: readonly Person[];
  readonly seats: readonly Player[];
  /** How many are playing, or between games would if one started now. */
  readonly players: number;
  readonly rules: HouseRules;
  readonly teams: Teams;
  readonly settings: RoomSettings;
  readonly claim: ClaimPart | null;
  /** Null in the lobby. */
  readonly game: GamePart | null;
}

/** The position, in notation: sent on each move. */
export interface PlayPart {
  /** The id of the last action, which the next move names as `after`. */
  readonly last: string;
  readonly turn: number | null;
  readonly piles: Readonly<Record<Place, string>>;
  readonly hand: string;
  readonly handSizes: readonly number[];
  readonly stock: number;
  readonly totals: readonly number[];
  readonly pot: number;
  /** Milliseconds left for this turn, while a timer runs. */
  readonly remaining: number | null;
  /** `log` replaces the round's turns from this one on, counted from 0. */
  readonly logFrom: number;
  readonly log: readonly string[];
}

/** A part that is left out has not changed. With `room` comes `play`, unless in the lobby. */
export interface Snapshot {
  readonly version: number;
  readonly room?: RoomPart;
  readonly play?: PlayPart;
  readonly chat?: readonly ChatMessage[];
}
