import { t } from '@kings-corner/messages';
import { dateText } from '../../../base/words/language.ts';
import { type Days, type Finish, noonOf, streakOn } from '../../../parts/daily/days.ts';

const MOST_SQUARES = 10;

function outcomeText({ won, attempt, cardsLeft }: Finish): string {
  return won ? t('daily.won', { attempt }) : t('daily.lost', { cardsLeft });
}

/** It names no card, pile or move, so it spoils nothing for whoever plays next. */
export function shareText(days: Days, date: string, link: string | null): string {
  const { attempts = 0, best = null } = days[date] ?? {};
  if (!best) return '';
  const losses = Math.min(MOST_SQUARES, best.won ? best.attempt - 1 : attempts);
  const streak = streakOn(days, date);
  return [
    t('daily.heading', { date: dateText(noonOf(date), { dateStyle: 'long' }) }),
    '🟥'.repeat(losses) + (best.won ? '👑' : ''),
    outcomeText(best),
    streak > 1 && t('home.today.streak', { count: streak }),
    link,
  ]
    .filter(Boolean)
    .join('\n');
}
