import { t } from '@kings-corner/messages';
import { range } from '@kings-corner/rules';
import type { ReactNode } from 'react';
import { Crown } from '../../base/cards/emblems.tsx';
import { daysBefore, streakOn, useDays } from './days.ts';
import './daily.css';

const DAYS_SHOWN = 5;

/** The last few days: a gold crown for a win, a pale one for a deal that was played out. */
export function Streak({ date }: { date: string }): ReactNode {
  const days = useDays();
  const count = streakOn(days, date);
  if (count === 0) return null;
  const shown = Math.min(DAYS_SHOWN, days[date]?.best ? count : count + 1);
  const dates = range(shown).map((index) => daysBefore(date, shown - 1 - index));
  return (
    <span className="streak">
      <span aria-hidden="true">
        {dates.map((one) => {
          const best = days[one]?.best;
          return (
            <i key={one} data-won={best?.won}>
              {best && <Crown />}
            </i>
          );
        })}
      </span>
      {t('home.today.streak', { count })}
    </span>
  );
}
