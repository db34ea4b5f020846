// What the menu adds for a game on this device. Whoever holds the device acts as its host.

import { t } from '@kings-corner/messages';
import { type GameKind, PACES, type Pace } from '@kings-corner/protocol';
import { type ReactNode, useState } from 'react';
import { useRoom, useRoomState } from '../../../base/session/room.ts';
import { Button } from '../../../base/ui/button.tsx';
import { Choice } from '../../../base/ui/fields.tsx';
import { Icon } from '../../../base/ui/icon.tsx';
import { savedPace } from '../../../parts/local/choices.ts';
import { deal } from '../../../parts/local/engine/deals.ts';
import { SetupSheet } from '../../../parts/local/setup/setup-sheet.tsx';
import { HomeRow, LastRoundRow } from '../../../parts/menu/stop.tsx';

function isSetUpByPlayer(kind: GameKind): kind is 'computer' | 'together' {
  return kind === 'computer' || kind === 'together';
}

export function NewGameRow({ kind }: { kind: GameKind }): ReactNode {
  const [isSettingUp, setSettingUp] = useState(false);
  if (!isSetUpByPlayer(kind)) {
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
      {isSettingUp && <SetupSheet kind={kind} onClose={() => setSettingUp(false)} />}
    </>
  );
}

export function StopRows({ kind }: { kind: GameKind }): ReactNode {
  const room = useRoomState(({ known }) => known?.room);
  return (
    <div className="menu">
      <HomeRow />
      {room && isSetUpByPlayer(kind) && <LastRoundRow room={room} />}
    </div>
  );
}

export function PaceChoice(): ReactNode {
  const { send } = useRoom();
  const room = useRoomState(({ known }) => known?.room);
  const [pace, setPace] = useState<Pace>();
  if (!room?.seats.some(({ bot }) => bot)) return null;

  function choosePace(chosen: Pace): void {
    setPace(chosen);
    savedPace.write(chosen);
    void send('configure', { pace: chosen });
  }

  return (
    <Choice
      label={t('settings.pace.label')}
      options={PACES.map((value) => ({ value, label: t(`settings.pace.${value}`) }))}
      value={pace ?? room.settings.pace}
      onChange={choosePace}
    />
  );
}
