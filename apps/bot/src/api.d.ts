// The types of `kings-corner/bot`. The package ships this file as it is, so it imports nothing.

export type Place = 'N' | 'E' | 'S' | 'W' | 'NE' | 'SE' | 'SW' | 'NW';

/** What the bot's seat can see. A card reads `9H`, `TS` or `*`, and a played joker `*9r`. */
export interface Turn {
  /** Never empty: cards first, then piles, then `end`, as in `9H>N`, `JH<E`, `N>NE`. */
  readonly moves: readonly [string, ...string[]];
  readonly hand: readonly string[];
  /** Base first. */
  readonly piles: Readonly<Record<Place, readonly string[]>>;
  /** From 0, clockwise. */
  readonly seat: number;
  /** The team of each seat. Without partners, each is its own. */
  readonly teams: readonly number[];
  /** Empty unless `openPartners` is on. */
  readonly partnerHands: readonly { readonly seat: number; readonly hand: readonly string[] }[];
  readonly handSizes: readonly number[];
  readonly stockSize: number;
  /** Points or chips, by team. */
  readonly totals: readonly number[];
  readonly pot: number;
  /** The round's turns, as in `N>NE 8C>N +5S`. The last is the one being played. */
  readonly log: readonly string[];
  /** Every house rule, by its name in docs/rules.md. */
  readonly rules: Readonly<Record<string, string | number | boolean | readonly number[] | null>>;
}

/** Gives one of `turn.moves`. It is asked again after each, until the turn ends. */
export type Chooser = (turn: Turn) => string | Promise<string>;

export interface Options {
  /** `Bot` if left out. A seat link's member keeps their name. */
  readonly name?: string;
  /** 22 to 128 letters, digits, `_` or `-`. A later run with the same one has the same seat. */
  readonly secret?: string;
  /** Disconnects, and rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

export interface Result {
  readonly won: boolean;
  /** The winning teams. */
  readonly winners: readonly number[];
  /** Points or chips, by team. */
  readonly totals: readonly number[];
}

export class BotError extends Error {
  private constructor();
  /** `bad-link`, `dead-link`, `offline`, `removed`, `illegal-choice`, or the server's refusal. */
  readonly code: string;
}

/**
 * Joins the table of an invite or a seat link, and plays until a game that it sits in ends.
 * Rejects with a `BotError`, or with whatever `choose` throws.
 */
export function play(link: string, choose: Chooser, options?: Options): Promise<Result>;
