import { t } from '@kings-corner/messages';
import { type ReactNode, useSyncExternalStore } from 'react';
import { watchVisibility } from '../../base/browser/hooks.ts';
import { dateText } from '../../base/words/language.ts';
import { noonOf, today, useDays } from '../../parts/daily/days.ts';
import { Streak } from '../../parts/daily/streak.tsx';
import { play } from '../../parts/local/glance.ts';
import { Tile } from './tile.tsx';

/** The HTML has no date, and these keep its leaf the same size. */
const BLANK = '\u00a0';

export function TodayTile(): ReactNode {
  // An installed page may stay open for days.
  const date = useSyncExternalStore(watchVisibility, today, () => '');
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
      {t(`home.today.${state}`)} {date && <Streak date={date} />}
    </>
  );
  return (
    <Tile title={t('home.today.title')} about={about} art={leaf} onClick={() => play('today')} />
  );
}
