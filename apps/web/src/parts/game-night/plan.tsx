import { t } from '@kings-corner/messages';
import { DAY_MS, type GameNightPart, type RoomPart } from '@kings-corner/protocol';
import { type ReactNode, useState } from 'react';
import { namedZone } from '../../base/browser/time-zone.ts';
import { type Trouble, useRoom } from '../../base/session/room.ts';
import { Button } from '../../base/ui/button.tsx';
import { DangerRow } from '../../base/ui/danger-row.tsx';
import { ErrorLine, Switch, TextField } from '../../base/ui/fields.tsx';
import { troubleText } from '../../base/words/troubles.ts';
import { showOverlay } from '../frame/overlay.ts';
import { fieldsAt, whenText } from './when.ts';

const USUAL_TIME = '19:00';

/** The time as it stands, a week on from a game that has begun, or else tomorrow evening. */
function firstDraft(night: GameNightPart | null): { day: string; time: string } {
  if (!night) return { ...fieldsAt(new Date(Date.now() + DAY_MS)), time: USUAL_TIME };
  const start = new Date(night.at);
  if (start.getTime() <= Date.now()) start.setDate(start.getDate() + 7);
  return fieldsAt(start);
}

/** A zone with no name is a fixed offset, so UTC keeps the same hour from week to week. */
function zoned(wallTime: string): { wallTime: string; zone: string } {
  const zone = namedZone();
  if (zone) return { wallTime, zone };
  return { wallTime: new Date(wallTime).toJSON()?.slice(0, 16) ?? wallTime, zone: 'UTC' };
}

/** Where a host sets the time of the next game, moves it or calls it off. */
export function Plan({ room: { gameNight: night } }: { room: RoomPart }): ReactNode {
  const { send } = useRoom();
  const [draft, setDraft] = useState(() => firstDraft(night));
  const { day, time } = draft;
  const [weekly, setWeekly] = useState(night?.weekly ?? false);
  const [trouble, setTrouble] = useState<Trouble | null>(null);

  function edit(changes: Partial<typeof draft>): void {
    setDraft({ ...draft, ...changes });
    setTrouble(null);
  }

  function finish(refused: Trouble | null): void {
    setTrouble(refused);
    if (!refused) showOverlay(null);
  }

  async function save(): Promise<void> {
    finish(await send('schedule', { ...zoned(`${day}T${time}`), weekly }));
  }

  function callOffRow(at: string, what: 'callOff' | 'stopWeekly'): ReactNode {
    return (
      <DangerRow
        icon="close"
        label={t(`gameNight.${what}.label`)}
        title={t(`gameNight.${what}.title`)}
        text={t(`gameNight.${what}.text`, { when: whenText(at) })}
        yes={t(`gameNight.${what}.yes`)}
        onYes={async () => finish(await send('callOff', { at, forGood: what === 'stopWeekly' }))}
      />
    );
  }

  return (
    <>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void save();
        }}
      >
        <TextField
          label={t('gameNight.day')}
          type="date"
          required
          value={day}
          onChange={(typed) => edit({ day: typed })}
        />
        <TextField
          label={t('gameNight.time')}
          type="time"
          required
          value={time}
          onChange={(typed) => edit({ time: typed })}
        />
        <Switch label={t('gameNight.weekly')} value={weekly} onChange={setWeekly} />
        <p className="muted">{t('gameNight.about')}</p>
        <ErrorLine text={trouble && troubleText(trouble)} />
        <Button look="main" type="submit">
          {t('ui.save')}
        </Button>
      </form>
      {night && (
        <div className="menu">
          {!night.isOff && callOffRow(night.at, 'callOff')}
          {night.weekly && callOffRow(night.at, 'stopWeekly')}
        </div>
      )}
    </>
  );
}
