import { t } from '@kings-corner/messages';
import type { ReactNode } from 'react';
import { dateText } from '../../base/words/language.ts';
import { noonOf } from '../../parts/daily/dates.ts';
import { useDays } from '../../parts/daily/days.ts';
import { useOpenDay } from '../../parts/daily/open-day.ts';
import { Streak } from '../../parts/daily/streak.tsx';
import { play, useAttemptInPlay } from '../../parts/local/summaries.ts';
import { Tile } from './tile.tsx';

/** The HTML has no date, and these keep its leaf the same size. */
const BLANK = '\u00a0';

export function TodayTile(): ReactNode {
  const date = useOpenDay();
  const isInPlay = useAttemptInPlay()?.date === date;
  const best = useDays()[date]?.best;
  const state = best ? (best.won ? 'won' : 'lost') : 'new';
  const leaf = (
    <span className="calendar-leaf">
      <span>{date ? dateText(noonOf(date), { weekday: 'short' }) : BLANK}</span>
      <b>{date ? t('home.today.day', { day: new Date(noonOf(date)).getDate() }) : BLANK}</b>
    </span>
  );
  const about = (
    <>
      {isInPlay && !best ? t('home.carryOn', { round: 1 }) : t(`home.today.${state}`)} <Streak />
    </>
  );
  return (
    <Tile title={t('home.today.title')} about={about} art={leaf} onClick={() => play('today')} />
  );
}
