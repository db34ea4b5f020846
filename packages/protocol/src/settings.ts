export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;
export const PACES = ['slow', 'steady', 'quick'] as const;
export const TIMER_SECONDS = { least: 5, greatest: 600 } as const;

export type BotLevel = (typeof BOT_LEVELS)[number];
export type Pace = (typeof PACES)[number];

/** What the host may change at any time, since none of it is a rule of the game. */
export interface RoomSettings {
  /** Whether players may turn on hints and the lighting of legal places. */
  readonly help: boolean;
  /** Seconds for a turn, or null for no timer. */
  readonly timer: number | null;
  readonly pace: Pace;
  readonly locked: boolean;
}
