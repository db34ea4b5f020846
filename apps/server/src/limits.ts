import { RateLimiterMemory } from 'rate-limiter-flexible';

/** Set well above real use: thirty people behind one address come near none of them. */
const RATES = {
  /** For each socket. */
  intents: { points: 200, duration: 10 },
  talk: { points: 20, duration: 20 },
  /** For each address. */
  newTables: { points: 200, duration: 3600 },
  wrongGuesses: { points: 200, duration: 600 },
};
const CAPACITY = { openRooms: 10_000, connections: 19_000 };

/** These bound what one table or one socket can cost, so no setting scales them. */
export const SOCKETS = {
  /** At one table on one process, with one secret: tabs, and dead sockets not yet noticed. */
  perPerson: 16,
  /** At one table on one process, of people who have not joined it. */
  onlookers: 100,
  unanswered: 64,
  unsentCharacters: 1_000_000,
};

export interface Rate {
  /** Counts one use, and says whether it was within the limit. */
  allows(key: string): Promise<boolean>;
  /** Says whether the limit is used up, and counts nothing. */
  isSpent(key: string): Promise<boolean>;
}

export type Limits = Record<keyof typeof RATES, Rate> & typeof CAPACITY;

function rate({ points, duration }: (typeof RATES)['intents'], scale: number): Rate {
  const allowed = points * scale;
  const limiter = new RateLimiterMemory({ points: allowed, duration });
  return {
    allows: (key) =>
      limiter.consume(key).then(
        () => true,
        () => false,
      ),
    isSpent: async (key) => ((await limiter.get(key))?.consumedPoints ?? 0) >= allowed,
  };
}

export function createLimits(scale: number): Limits {
  return {
    intents: rate(RATES.intents, scale),
    talk: rate(RATES.talk, scale),
    newTables: rate(RATES.newTables, scale),
    wrongGuesses: rate(RATES.wrongGuesses, scale),
    openRooms: CAPACITY.openRooms * scale,
    connections: CAPACITY.connections * scale,
  };
}
