import { t } from '@kings-corner/messages';
import { type Finish, PATHS } from '@kings-corner/protocol';
import { type ReactNode, useState } from 'react';
import useSWR from 'swr';
import { navigate, useRoute } from '../../base/browser/route.ts';
import { Button } from '../../base/ui/button.tsx';
import { Dialog } from '../../base/ui/dialog.tsx';
import { dealDay } from '../local/engine/deals.ts';
import { readGame } from '../local/engine/saved-games.ts';
import { useRoundReached, useSavedCode } from '../local/summaries.ts';
import { useToday } from './dates.ts';
import { hasCounted, useDays } from './days.ts';
import { useHardsFinish } from './hard.ts';
import { Lead, Month } from './month.tsx';
import { useOpenDay } from './open-day.ts';
import { Streak } from './streak.tsx';
import { dayText, outcomeText } from './words.ts';
import './calendar.css';

/** The date of the deal under way, from the saved game: a summary that 1.1 wrote has none. */
function useDateInPlay(): string | undefined {
  const code = useSavedCode('today');
  const isInPlay = useRoundReached('today') !== null;
  return useSWR(isInPlay ? ['dealt', code] : null, () => readGame('today')).data?.daily?.date;
}

function Outcome({ finish, isHards }: { finish: Finish; isHards?: boolean }): ReactNode {
  return (
    <>
      <Lead finish={finish} isHards={isHards} /> {outcomeText(finish)}
    </>
  );
}

function DayResults({ date }: { date: string }): ReactNode {
  const best = useDays()[date]?.best;
  const hards = useHardsFinish(date);
  return (
    <div className="day-results" aria-live="polite">
      <h3>{dayText(date)}</h3>
      <dl>
        <dt>{t('person.title.you')}</dt>
        <dd>{best ? <Outcome finish={best} /> : t('daily.notPlayed')}</dd>
        <dt>{t('names.level.hard')}</dt>
        <dd>{hards ? <Outcome finish={hards} isHards /> : t('person.loading')}</dd>
      </dl>
    </div>
  );
}

interface CalendarProps {
  opensOn?: string;
  onClose: () => void;
}

/** Each day's result beside Hard's, and a way to play any day that has come. */
export function CalendarSheet({ opensOn, onClose }: CalendarProps): ReactNode {
  const today = useToday();
  const openDay = useOpenDay();
  const [date, setDate] = useState(opensOn ?? openDay);
  const isOnTime = hasCounted(useDays()[date]);
  const inPlay = useDateInPlay();

  async function start(): Promise<void> {
    await dealDay(date, { isSure: true });
    if (useRoute.getState().page === 'play') onClose();
    else navigate(PATHS.play('today'));
  }

  const footer = (
    <>
      {inPlay && inPlay !== date && <p>{t('daily.replaces', { date: dayText(inPlay) })}</p>}
      <Button look="main" disabled={date > today} onClick={start}>
        {t('daily.play', { date: dayText(date) })}
      </Button>
    </>
  );
  return (
    <Dialog title={t('home.today.calendar')} footer={footer} onClose={onClose}>
      <Streak />
      <Month chosen={date} onChoose={setDate} />
      <DayResults date={date} />
      {date < today && date !== openDay && !isOnTime && <p>{t('daily.late')}</p>}
      <p className="muted">{t('daily.lead')}</p>
      <p className="muted">{t('daily.chosen')}</p>
    </Dialog>
  );
}
