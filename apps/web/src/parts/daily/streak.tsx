import { t } from '@kings-corner/messages';
import type { ReactNode } from 'react';
import { Crown } from '../../base/cards/emblems.tsx';
import { streakOf, useDays } from './days.ts';
import { useOpenDay } from './open-day.ts';
import './daily.css';

const DAYS_SHOWN = 5;

/** The last few days: a gold crown for a win, a pale one for a deal that was played out. */
export function Streak(): ReactNode {
  const days = useDays();
  const date = useOpenDay();
  const streak = date ? streakOf(days, date) : [];
  if (streak.length === 0) return null;
  const shown = [...new Set([date, ...streak])].sort().slice(-DAYS_SHOWN);
  return (
    <span className="streak">
      <span aria-hidden="true">
        {shown.map((one) => {
          const best = days[one]?.best;
          return (
            <i key={one} data-won={best?.won}>
              {best && <Crown />}
            </i>
          );
        })}
      </span>
      {t('home.today.streak', { count: streak.length })}
    </span>
  );
}
