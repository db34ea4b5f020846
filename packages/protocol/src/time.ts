export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;
export const WEEK_MS = 7 * DAY_MS;
/** How long a game night lasts, in calendars and on show. */
export const GAME_NIGHT_MS = 2 * HOUR_MS;

/** Time as an argument, so that tests can move it by hand. */
export interface Clock {
  now(): number;
  /** Returns the function that cancels the call. */
  after(ms: number, call: () => void): () => void;
}
