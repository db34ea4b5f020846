import { t } from '@kings-corner/messages';
import { type GameKind, PACES, type Pace, type RoomPart } from '@kings-corner/protocol';
import { type ReactNode, useState } from 'react';
import { useRoom, useRoomState } from '../../../base/session/room.ts';
import { Button } from '../../../base/ui/button.tsx';
import { Choice } from '../../../base/ui/fields.tsx';
import { Icon } from '../../../base/ui/icon.tsx';
import { savedPace } from '../../../parts/local/choices.ts';
import { deal } from '../../../parts/local/engine/deals.ts';
import { SetupSheet } from '../../../parts/local/setup/setup-sheet.tsx';
import { LastRoundRow } from '../../../parts/menu/menu.tsx';

interface RowsProps {
  kind: GameKind;
  room: RoomPart;
}

function GameRows({ kind, room }: RowsProps): ReactNode {
  const [isSettingUp, setSettingUp] = useState(false);
  if (kind !== 'computer' && kind !== 'together') {
    return (
      <Button look="row" onClick={() => deal(kind)}>
        <Icon name="undo" />
        {t('local.startOver')}
      </Button>
    );
  }
  return (
    <>
      <Button look="row" onClick={() => setSettingUp(true)}>
        <Icon name="settings" />
        {t('local.newGame')}
      </Button>
      <LastRoundRow room={room} />
      {isSettingUp && <SetupSheet kind={kind} onClose={() => setSettingUp(false)} />}
    </>
  );
}

/** What the menu offers for a game on this device. Whoever holds the device acts as its host. */
export function MenuRows({ kind }: Pick<RowsProps, 'kind'>): ReactNode {
  const { send } = useRoom();
  const room = useRoomState(({ known }) => known?.room);
  const [pace, setPace] = useState<Pace>();
  if (!room) return null;

  function choosePace(chosen: Pace): void {
    setPace(chosen);
    savedPace.write(chosen);
    void send('configure', { pace: chosen });
  }

  return (
    <>
      {room.seats.some(({ bot }) => bot) && (
        <Choice
          label={t('settings.pace.label')}
          options={PACES.map((value) => ({ value, label: t(`settings.pace.${value}`) }))}
          value={pace ?? room.settings.pace}
          onChange={choosePace}
        />
      )}
      <div className="menu">
        <GameRows kind={kind} room={room} />
      </div>
    </>
  );
}
