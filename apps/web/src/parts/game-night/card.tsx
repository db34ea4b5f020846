import { currentLanguage, t } from '@kings-corner/messages';
import type { GameNightPart, Intent } from '@kings-corner/protocol';
import { type ReactNode, useState } from 'react';
import { saveFile } from '../../base/browser/files.ts';
import { fetchCalendar } from '../../base/session/records.ts';
import { Button } from '../../base/ui/button.tsx';
import { ErrorLine } from '../../base/ui/fields.tsx';
import { NotifySwitch } from '../slow/notify-controls.tsx';
import { whenText } from './when.ts';
import './card.css';

interface CardProps {
  code: string;
  night: GameNightPart;
  /** The reader's member id. */
  you: string;
  /** Gives the words for what went wrong, or null. */
  onAnswer: (answer: Intent<'rsvp'>) => Promise<string | null>;
  heading: ReactNode;
  /** A control that goes beside the calendar's. */
  children?: ReactNode;
}

function Answers({ night }: { night: GameNightPart }): ReactNode {
  return [true, false].map((coming) => {
    const names = night.answers.filter((one) => one.coming === coming).map(({ name }) => name);
    const key = coming ? 'gameNight.coming' : 'gameNight.notComing';
    return names.length > 0 && <p key={key}>{t(key, { names })}</p>;
  });
}

/** When the next game is, by the reader's own clock, and who is coming. */
export function Card({ code, night, you, onAnswer, heading, children }: CardProps): ReactNode {
  const [trouble, setTrouble] = useState<string | null>(null);
  const { at, weekly, isOff } = night;
  const own = night.answers.find(({ member }) => member === you)?.coming;
  const Time = isOff ? 's' : 'strong';

  async function addToCalendar(): Promise<void> {
    const isSaved = await saveFile('kings-corner.ics', fetchCalendar(code, currentLanguage().tag));
    setTrouble(isSaved ? null : t('gameNight.calendarFailed'));
  }

  return (
    <section className="game-night paper">
      {heading}
      <p>
        <Time>
          <time dateTime={at}>{whenText(at)}</time>
        </Time>
      </p>
      {isOff && <p className="game-night-off">{t('gameNight.off', { weekly })}</p>}
      {!isOff && weekly && <p>{t('gameNight.weekly')}</p>}
      {!isOff && (
        <div className="game-night-answers">
          {[true, false].map((coming) => (
            <Button
              key={String(coming)}
              aria-pressed={own === coming}
              onClick={async () => setTrouble(await onAnswer({ at, coming }))}
            >
              {t(coming ? 'gameNight.yes' : 'gameNight.no')}
            </Button>
          ))}
        </div>
      )}
      <Answers night={night} />
      {own && <NotifySwitch about={t('gameNight.reminder')} />}
      <div className="game-night-links">
        <Button look="link" onClick={addToCalendar}>
          {t(isOff ? 'gameNight.updateCalendar' : 'gameNight.addToCalendar')}
        </Button>
        {children}
      </div>
      <ErrorLine text={trouble} />
    </section>
  );
}
