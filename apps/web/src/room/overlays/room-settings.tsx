import { t } from '@kings-corner/messages';
import { isOffered, LIMITS, type RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { send } from '../../connection/intents.ts';
import { useSetup } from '../../connection/use-setup.ts';
import { Choice, Switch } from '../../ui/fields.tsx';
import { personName, roomName } from '../../words/people.ts';
import { Rename } from './rename.tsx';

const TIMERS = [null, 30, 60, 120];
const PACES = ['slow', 'steady', 'quick'] as const;

function timerLabel(seconds: number | null): string {
  if (seconds === null) return t('settings.timer.off');
  return seconds < 60
    ? t('settings.timer.seconds', { seconds })
    : t('settings.timer.minutes', { minutes: seconds / 60 });
}

export function RoomSettings({ room }: { room: RoomPart }): ReactNode {
  const [setup, configure] = useSetup(room);
  const disabled = !isOffered(room, 'configure');
  return (
    <>
      {disabled ? (
        <p className="muted">{t('settings.hostChooses', { name: personName(room, room.host) })}</p>
      ) : (
        <Rename
          label={t('settings.name')}
          name={roomName(room)}
          longest={LIMITS.tableNameLength}
          onRename={(name) => send('configure', { name })}
        />
      )}
      <Choice
        label={t('settings.timer.label')}
        options={TIMERS.map((value) => ({ value, label: timerLabel(value) }))}
        value={setup.timer}
        disabled={disabled}
        onChange={(timer) => configure({ timer })}
      />
      <Choice
        label={t('settings.pace.label')}
        options={PACES.map((value) => ({ value, label: t(`settings.pace.${value}`) }))}
        value={setup.pace}
        disabled={disabled}
        onChange={(pace) => configure({ pace })}
      />
      <Switch
        label={t('settings.allowHelp.label')}
        about={t('settings.allowHelp.about')}
        value={setup.help}
        disabled={disabled}
        onChange={(help) => configure({ help })}
      />
      <Switch
        label={t('settings.lock.label')}
        about={t('settings.lock.about')}
        value={setup.locked}
        disabled={disabled}
        onChange={(locked) => configure({ locked })}
      />
    </>
  );
}
