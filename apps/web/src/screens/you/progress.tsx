// Am I improving, and are the deals fair?
import { t } from '@kings-corner/messages';
import { BOT_LEVELS } from '@kings-corner/protocol';
import type { Progress } from '@kings-corner/protocol/person';
import { range } from '@kings-corner/rules';
import { type ReactNode, useState } from 'react';
import { useStored } from '../../base/browser/use-stored.ts';
import { retryEvery, usePersonCall } from '../../base/session/fetched.ts';
import { Button } from '../../base/ui/button.tsx';
import { dateText } from '../../base/words/language.ts';
import { keepChoices, type Seat, savedChoices, usualChoices } from '../../parts/local/choices.ts';
import { Dot, Line, Plot, type Point } from '../../parts/plot/plot.tsx';

const WEEKS = 52;
const JUDGING_POLL_MS = 500;
const RETRY_MS = 10_000;

/** Mondays at midnight where the device is, oldest first. */
function weekStarts(): string[] {
  const now = new Date();
  const monday = now.getDate() - ((now.getDay() + 6) % 7);
  return range(WEEKS)
    .map((ago) => new Date(now.getFullYear(), now.getMonth(), monday - 7 * ago).toISOString())
    .reverse();
}

function dayText(time: string): string {
  return dateText(time, { month: 'short', day: 'numeric' });
}

function WeekPlot({ weeks }: Pick<Progress, 'weeks'>): ReactNode {
  const [first, last] = [weeks[0], weeks.at(-1)];
  if (!first || !last) return null;
  const title = t('person.progress.title');
  const most = Math.ceil(Math.max(1, ...weeks.map(({ pointsLost }) => pointsLost)));
  const since = (start: string): number => Date.parse(start) - Date.parse(first.start);
  const points = weeks.map(({ start, pointsLost }): Point => {
    return [first === last ? 1 : since(start) / since(last.start), pointsLost / most];
  });
  return (
    <figure className="week-plot panel">
      <figcaption>
        <b>{title}</b> <small>{t('person.progress.key')}</small>
      </figcaption>
      <Plot
        title={title}
        top={t('person.number', { figure: most })}
        bottom={t('person.number', { figure: 0 })}
        start={first === last ? undefined : dayText(first.start)}
        end={dayText(last.start)}
      >
        <Line points={points} />
        {points.map((point) => (
          <Dot key={point[0]} at={point} />
        ))}
      </Plot>
      <ol>
        {weeks.map(({ start, rounds, pointsLost }) => (
          <li key={start} className={start === last.start ? undefined : 'spoken'}>
            {t('person.progress.week', { date: dayText(start), lost: pointsLost, rounds })}
          </li>
        ))}
      </ol>
    </figure>
  );
}

function StepUp({ beaten, next, games, wins }: NonNullable<Progress['stepUp']>): ReactNode {
  const choices = useStored(savedChoices, (all) => all.computer) ?? usualChoices('computer');
  const isWeaker = (seat: Seat): boolean =>
    'level' in seat && BOT_LEVELS.indexOf(seat.level) < BOT_LEVELS.indexOf(next);
  const seats = choices.seats.map((seat) => (isWeaker(seat) ? { level: next } : seat));
  const isTaken = !choices.seats.some(isWeaker);
  const level = t(`names.level.${next}`);
  return (
    <div className="panel stack">
      <p>{t('person.stepUp.beaten', { level: t(`names.level.${beaten}`), games, wins })}</p>
      <Button disabled={isTaken} onClick={() => keepChoices('computer', { ...choices, seats })}>
        {t('person.stepUp.take', { level })}
      </Button>
      <p role="status" className={isTaken ? undefined : 'spoken'}>
        {isTaken && t('person.stepUp.taken')}
      </p>
    </div>
  );
}

function pollWhileJudging(progress?: Progress): number {
  return progress?.isPartial ? JUDGING_POLL_MS : 0;
}

export function YourProgress(): ReactNode {
  const [weeks] = useState(weekStarts);
  const { data } = usePersonCall(
    'progress',
    { weeks },
    { refreshInterval: pollWhileJudging, ...retryEvery(RETRY_MS) },
  );
  if (!data) return null;
  const { kings, stepUp, isPartial } = data;
  return (
    <>
      {stepUp && <StepUp {...stepUp} />}
      <WeekPlot weeks={data.weeks} />
      {kings.rounds > 0 && <p>{t('person.progress.kings', kings)}</p>}
      {isPartial && <p className="muted">{t('person.progress.judging')}</p>}
    </>
  );
}
