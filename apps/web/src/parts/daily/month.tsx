import { t } from '@kings-corner/messages';
import { FIRST_DAY, type Finish } from '@kings-corner/protocol';
import { range } from '@kings-corner/rules';
import { type ReactNode, useState } from 'react';
import { Crown } from '../../base/cards/emblems.tsx';
import { IconButton } from '../../base/ui/button.tsx';
import { dateText } from '../../base/words/language.ts';
import { addDays, noonOf, useToday } from './dates.ts';
import { useDays } from './days.ts';
import { useHardsFinish } from './hard.ts';
import { dayText, outcomeText } from './words.ts';

const WEEK = 7;
const LONGEST_MONTH = 31;

function firstOf(date: string): string {
  return `${date.slice(0, 8)}01`;
}

/** How many cards ahead a round ended. Of a win in release 1.1 that is not known. */
export function Lead({ finish, isHards }: { finish: Finish; isHards?: boolean }): ReactNode {
  const { won, cardsLeft, rivalCards } = finish;
  const cards = (rivalCards ?? 0) - cardsLeft;
  return (
    <b className="lead" dir="ltr" data-won={won} data-hard={isHards}>
      {won && rivalCards === null ? <Crown /> : `${cards > 0 ? '+' : ''}${cards}`}
    </b>
  );
}

interface ChoiceProps {
  chosen: string;
  onChoose: (date: string) => void;
}

function DayButton({ date, chosen, onChoose }: ChoiceProps & { date: string }): ReactNode {
  const today = useToday();
  const { best, utcOffset } = useDays()[date] ?? {};
  const hards = useHardsFinish(best ? date : null);
  return (
    <button
      type="button"
      aria-label={best ? `${dayText(date)}: ${outcomeText(best)}` : dayText(date)}
      aria-pressed={date === chosen}
      aria-current={date === today ? 'date' : undefined}
      data-late={best ? utcOffset === null : undefined}
      disabled={date > today && !best}
      onClick={() => onChoose(date)}
    >
      {Number(date.slice(8))}
      {best && <Lead finish={best} />}
      {hards && <Lead finish={hards} isHards />}
    </button>
  );
}

/** A month of deals, in weeks that begin on Monday. */
export function Month(choice: ChoiceProps): ReactNode {
  const today = useToday();
  const [first, setFirst] = useState(firstOf(choice.chosen));
  const dates = range(LONGEST_MONTH)
    .map((index) => addDays(first, index))
    .filter((date) => firstOf(date) === first);
  const blanks = (new Date(first).getUTCDay() + WEEK - 1) % WEEK;
  const next = addDays(first, dates.length);
  return (
    <div className="month">
      <div>
        <IconButton
          icon="back"
          label={t('daily.monthBefore')}
          disabled={first <= FIRST_DAY}
          onClick={() => setFirst(firstOf(addDays(first, -1)))}
        />
        <h3 aria-live="polite">
          {dateText(noonOf(first), { month: 'long', year: 'numeric', calendar: 'gregory' })}
        </h3>
        <IconButton
          icon="next"
          label={t('daily.monthAfter')}
          disabled={next > today}
          onClick={() => setFirst(next)}
        />
      </div>
      {range(WEEK).map((index) => (
        <span key={index} aria-hidden="true">
          {dateText(noonOf(addDays(first, index - blanks)), { weekday: 'narrow' })}
        </span>
      ))}
      {blanks > 0 && <span style={{ gridColumn: `span ${blanks}` }} />}
      {dates.map((date) => (
        <DayButton key={date} date={date} {...choice} />
      ))}
    </div>
  );
}
