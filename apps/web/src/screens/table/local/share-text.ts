import { t } from '@kings-corner/messages';
import type { Days } from '@kings-corner/protocol';
import { streakOf } from '../../../parts/daily/days.ts';
import { dayText, outcomeText } from '../../../parts/daily/words.ts';

const MOST_SQUARES = 10;

/** It names no card, pile or move, so it spoils nothing for whoever plays next. */
export function shareText(days: Days, date: string, link: string | null): string {
  const { attempts = 0, best = null } = days[date] ?? {};
  if (!best) return '';
  const losses = Math.min(MOST_SQUARES, best.won ? best.attempt - 1 : attempts);
  const streak = streakOf(days);
  return [
    t('daily.heading', { date: dayText(date) }),
    '🟥'.repeat(losses) + (best.won ? '👑' : ''),
    outcomeText(best),
    streak.length > 1 && streak.includes(date) && t('home.today.streak', { count: streak.length }),
    link,
  ]
    .filter(Boolean)
    .join('\n');
}
