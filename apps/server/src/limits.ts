import { INTENT_RATE } from '@kings-corner/protocol';
import RateLimiterMemory from 'rate-limiter-flexible/lib/RateLimiterMemory.js';

interface Quota {
  readonly uses: number;
  readonly seconds: number;
}

/** Set well above real use: thirty people behind one address come near none of them. */
const QUOTAS = {
  /** For each socket. */
  intents: INTENT_RATE,
  talk: { uses: 20, seconds: 20 },
  /** For each address. */
  newTables: { uses: 200, seconds: 3600 },
  wrongGuesses: { uses: 200, seconds: 600 },
  newPeople: { uses: 200, seconds: 3600 },
  deviceCodes: { uses: 200, seconds: 3600 },
  personCalls: { uses: 3000, seconds: 60 },
};
const CAPACITY = { openRooms: 10_000, connections: 19_000 };

/** These bound what one socket can cost, so no setting scales them. */
export const SOCKETS = {
  unanswered: 64,
  unsentCharacters: 1_000_000,
};

/** One socket's count against a quota. It needs no timer, and goes when the socket does. */
export class Allowance {
  private used = 0;
  private renewsAt = 0;

  constructor(private readonly quota: Quota) {}

  /** Counts one use, and says whether it was within the quota. */
  allows(): boolean {
    const now = Math.floor(performance.now());
    if (now >= this.renewsAt) {
      this.used = 0;
      this.renewsAt = now + this.quota.seconds * 1000;
    }
    this.used += 1;
    return this.used <= this.quota.uses;
  }
}

/** The counts of all addresses against a quota. */
interface Rate {
  /** Counts one use, and says whether it was within the limit. */
  allows(key: string): Promise<boolean>;
  /** Says whether the limit is used up, and counts nothing. */
  isSpent(key: string): Promise<boolean>;
}

export type Limits = Record<'intents' | 'talk', Quota> &
  Record<'newTables' | 'wrongGuesses' | 'newPeople' | 'deviceCodes' | 'personCalls', Rate> &
  typeof CAPACITY;

function rate({ uses, seconds }: Quota): Rate {
  const limiter = new RateLimiterMemory({ points: uses, duration: seconds });
  return {
    allows: (key) =>
      limiter.consume(key).then(
        () => true,
        () => false,
      ),
    isSpent: async (key) => ((await limiter.get(key))?.consumedPoints ?? 0) >= uses,
  };
}

export function createLimits(scale: number): Limits {
  const scaled = ({ uses, seconds }: Quota): Quota => ({ uses: uses * scale, seconds });
  return {
    intents: scaled(QUOTAS.intents),
    talk: scaled(QUOTAS.talk),
    newTables: rate(scaled(QUOTAS.newTables)),
    wrongGuesses: rate(scaled(QUOTAS.wrongGuesses)),
    newPeople: rate(scaled(QUOTAS.newPeople)),
    deviceCodes: rate(scaled(QUOTAS.deviceCodes)),
    personCalls: rate(scaled(QUOTAS.personCalls)),
    openRooms: CAPACITY.openRooms * scale,
    connections: CAPACITY.connections * scale,
  };
}
