import { t } from '@kings-corner/messages';
import { isOffered, LIMITS, PACES, type RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { navigate } from '../../base/browser/route.ts';
import { useRoom } from '../../base/session/room.ts';
import { useSetup } from '../../base/session/use-setup.ts';
import { Button } from '../../base/ui/button.tsx';
import { DangerRow } from '../../base/ui/danger-row.tsx';
import { Choice, Switch } from '../../base/ui/fields.tsx';
import { Icon } from '../../base/ui/icon.tsx';
import { personName, roomName } from '../../base/words/people.ts';
import { showOverlay } from '../frame/overlay.ts';
import { SavedField } from '../frame/saved-field.tsx';
import { GameNightAtTable } from '../game-night/at-table.tsx';
import { CallLink, siteOf } from '../invite/call-link.tsx';
import { standByText } from '../people/prospects.ts';
import { TempoChoice } from '../slow/tempo.tsx';

const TIMERS = [null, 30, 60, 120];

function timerLabel(seconds: number | null): string {
  if (seconds === null) return t('settings.timer.off');
  return seconds < 60
    ? t('settings.timer.seconds', { seconds })
    : t('settings.timer.minutes', { minutes: seconds / 60 });
}

function Ownership({ room }: { room: RoomPart }): ReactNode {
  const { ask } = useRoom();
  if (room.you === null || room.you !== room.owner) return null;
  if (room.ownerUnconfirmed) return <p className="muted">{t('settings.ownerUnconfirmed')}</p>;

  async function deleteTable(): Promise<void> {
    if (await ask('delete', {})) navigate('');
  }

  return (
    <div className="menu">
      {room.people.length > 1 && (
        <Button look="row" onClick={() => showOverlay('people')}>
          <Icon name="people" />
          {t('settings.handOver')}
        </Button>
      )}
      <DangerRow
        icon="chat"
        label={t('settings.clearChat.label')}
        title={t('settings.clearChat.title')}
        text={t('settings.clearChat.text')}
        yes={t('settings.clearChat.yes')}
        onYes={() => ask('clearChat', {})}
      />
      <DangerRow
        icon="close"
        label={t('settings.delete.label')}
        title={t('settings.delete.title', { name: roomName(room) })}
        text={t('settings.delete.text')}
        yes={t('settings.delete.yes')}
        onYes={deleteTable}
      />
    </div>
  );
}

export function RoomSettings({ room }: { room: RoomPart }): ReactNode {
  const { send } = useRoom();
  const [setup, configure] = useSetup(room);
  const disabled = !isOffered(room, 'configure');
  const standBy = standByText(room);
  return (
    <>
      {disabled && (
        <p className="muted">
          {room.host
            ? t('settings.hostChooses', { name: personName(room, room.host) })
            : t('people.noHost')}
        </p>
      )}
      {standBy && <p className="muted">{standBy}</p>}
      {isOffered(room, 'configure', { name: '' }) && (
        <SavedField
          label={t('settings.name')}
          value={roomName(room)}
          longest={LIMITS.tableNameLength}
          onSave={(name) => send('configure', { name })}
        />
      )}
      <GameNightAtTable room={room} />
      {!room.gameNight && isOffered(room, 'schedule') && (
        <Button onClick={() => showOverlay('plan')}>
          <Icon name="clock" />
          {t('menu.title.plan')}
        </Button>
      )}
      <TempoChoice setup={setup} mayChange={!disabled} onChange={configure} />
      {!setup.slow && (
        <Choice
          label={t('settings.timer.label')}
          options={TIMERS.map((value) => ({ value, label: timerLabel(value) }))}
          value={setup.timer}
          disabled={disabled}
          onChange={(timer) => configure({ timer })}
        />
      )}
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
        label={t('settings.helpMe.label')}
        about={t('settings.helpMe.about')}
        value={setup.helpMe}
        disabled={disabled}
        onChange={(helpMe) => configure({ helpMe })}
      />
      <Switch
        label={t('settings.lock.label')}
        about={t('settings.lock.about')}
        value={setup.locked}
        disabled={!isOffered(room, 'configure', { locked: !room.settings.locked })}
        onChange={(locked) => configure({ locked })}
      />
      {!isOffered(room, 'configure', { call: null }) ? (
        <CallLink room={room} />
      ) : (
        <SavedField
          label={t('settings.call.label')}
          placeholder={t('settings.call.example')}
          inputMode="url"
          mayBeEmpty
          value={room.call ?? ''}
          longest={LIMITS.callLinkLength}
          onSave={async (call) =>
            call && !siteOf(call) ? 'bad-link' : send('configure', { call: call || null })
          }
        />
      )}
      <Ownership room={room} />
    </>
  );
}
