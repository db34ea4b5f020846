import { t } from '@kings-corner/messages';
import { isOffered, PACES, type Pace } from '@kings-corner/protocol';
import { type ReactNode, useState } from 'react';
import type { Scene } from '../../../base/session/scene.ts';
import { Button, ToolButton } from '../../../base/ui/button.tsx';
import { Choice } from '../../../base/ui/fields.tsx';
import { GraveRow } from '../../../base/ui/grave-row.tsx';
import { Icon } from '../../../base/ui/icon.tsx';
import { Link } from '../../../base/ui/links.tsx';
import { LanguageChoice } from '../../../parts/frame/language-choice.tsx';
import { showOverlay } from '../../../parts/frame/overlay.ts';
import { savedPace } from '../../../parts/local/choices.ts';
import { deal } from '../../../parts/local/engine/deals.ts';
import type { Sitting } from '../../../parts/local/engine/sitting.ts';
import { SetupSheet } from '../../../parts/local/setup/setup-sheet.tsx';
import { SoundButton } from '../../../parts/menu/tools.tsx';
import { HowToPlayButton } from '../../../parts/rules/how-to-play-button.tsx';

interface MenuProps {
  sitting: Sitting;
  scene: Scene;
}

function GameRows({ sitting: { kind, host }, scene: { game } }: MenuProps): ReactNode {
  const [isSettingUp, setSettingUp] = useState(false);
  const room = host.getState().known?.room;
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
      {room && isOffered(room, 'lastRound') && (
        <GraveRow
          icon="bell"
          label={t('menu.lastRound.label')}
          title={t('menu.lastRound.title')}
          text={t('menu.lastRound.text', { isBetweenRounds: game.result !== null })}
          yes={t('menu.lastRound.yes')}
          onYes={() => host.send('lastRound', {}).then(() => showOverlay(null))}
        />
      )}
      {isSettingUp && <SetupSheet kind={kind} onClose={() => setSettingUp(false)} />}
    </>
  );
}

export function Menu(props: MenuProps): ReactNode {
  const { sitting, scene } = props;
  const { room } = scene;
  const [pace, setPace] = useState(room.settings.pace);

  function choosePace(chosen: Pace): void {
    setPace(chosen);
    savedPace.write(chosen);
    void sitting.host.send('configure', { pace: chosen });
  }

  return (
    <>
      <div className="menu menu-pair">
        <SoundButton look="row" />
        <HowToPlayButton room={room} look="link" />
      </div>
      <div className="menu-tiles">
        <ToolButton icon="scores" label={t('local.log')} onClick={() => showOverlay('talk')} />
        <ToolButton
          icon="sound"
          label={t('menu.title.display')}
          onClick={() => showOverlay('display')}
        />
      </div>
      {room.seats.some(({ bot }) => bot) && (
        <Choice
          label={t('settings.pace.label')}
          options={PACES.map((value) => ({ value, label: t(`settings.pace.${value}`) }))}
          value={pace}
          onChange={choosePace}
        />
      )}
      <div className="menu">
        <GameRows {...props} />
      </div>
      <div className="menu">
        <LanguageChoice look="row" />
        <Link to="" look="row">
          <Icon name="home" />
          {t('menu.home')}
        </Link>
      </div>
    </>
  );
}
