import { t } from '@kings-corner/messages';
import { type ReactNode, useSyncExternalStore } from 'react';
import { watchVisibility } from '../../base/browser/hooks.ts';
import { dateText } from '../../base/words/language.ts';
import { noonOf, today, useDays } from '../../parts/daily/days.ts';
import { Streak } from '../../parts/daily/streak.tsx';
import { play } from '../../parts/local/glance.ts';
import { Tile } from './tile.tsx';

export function TodayTile(): ReactNode {
  // An installed page may stay open for days.
  const date = useSyncExternalStore(watchVisibility, today);
  const best = useDays()[date]?.best;
  const state = best ? (best.won ? 'won' : 'lost') : 'new';
  const leaf = (
    <span className="calendar-leaf">
      <span>{dateText(noonOf(date), { weekday: 'short' })}</span>
      <b>{t('home.today.day', { day: new Date(noonOf(date)).getDate() })}</b>
    </span>
  );
  const about = (
    <>
      {t(`home.today.${state}`)} <Streak date={date} />
    </>
  );
  return (
    <Tile title={t('home.today.title')} about={about} art={leaf} onClick={() => play('today')} />
  );
}
