import { useAttemptInPlay } from '../local/summaries.ts';
import { useToday } from './dates.ts';
import { isStreakAtStake, useDays } from './days.ts';

/** The date that Today's deal opens: yesterday's, while its round can still save the streak. */
export function useOpenDay(): string {
  const [today, inPlay, days] = [useToday(), useAttemptInPlay(), useDays()];
  return inPlay && isStreakAtStake(inPlay, days) ? inPlay.date : today;
}
