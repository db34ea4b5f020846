import { t } from '@kings-corner/messages';
import { type ReactNode, useEffect, useState } from 'react';

const URGENT_SECONDS = 10;
const MOST_HOURS = 48;

/** Hours and days are rounded down, so that nobody counts on time that they do not have. */
export function timeLeftText(ms: number): string {
  const hours = Math.floor(Math.ceil(ms / 60_000) / 60);
  if (hours >= MOST_HOURS) return t('ui.daysLeft', { days: Math.floor(hours / 24) });
  return t('ui.hoursLeft', { hours });
}

/** `endsAt` is by `performance.now()`, so a wrong device clock does not matter. */
export function Countdown({ endsAt }: { endsAt: number }): ReactNode {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((endsAt - performance.now()) / 1000));
  return (
    <span className="countdown" role="timer" data-urgent={seconds <= URGENT_SECONDS || undefined}>
      {seconds > 3600
        ? timeLeftText(seconds * 1000)
        : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`}
    </span>
  );
}
