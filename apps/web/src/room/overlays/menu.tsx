import { t } from '@kings-corner/messages';
import { isOffered, isUnderWay, type RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { navigate } from '../../browser/route.ts';
import { openAs } from '../../connection/identity.ts';
import { ask } from '../../connection/intents.ts';
import { forgetSeat } from '../../connection/store.ts';
import { LanguageChoice } from '../../frame/language-choice.tsx';
import { type OverlayName, showOverlay } from '../../frame/overlay.ts';
import { newSecret } from '../../memory/identities.ts';
import { seatFate } from '../../people/line-up.ts';
import { standByText } from '../../people/prospects.ts';
import { showPerson } from '../../person/store.ts';
import { HowToPlayButton } from '../../rules/how-to-play-button.tsx';
import { SoundButton } from '../../table/tools.tsx';
import { Button, ToolButton } from '../../ui/button.tsx';
import { GraveRow } from '../../ui/grave-row.tsx';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { Link } from '../../ui/links.tsx';
import { personName } from '../../words/people.ts';

const SHEETS: readonly { name: OverlayName; icon: IconName }[] = [
  { name: 'people', icon: 'people' },
  { name: 'invite', icon: 'share' },
  { name: 'history', icon: 'scores' },
  { name: 'display', icon: 'sound' },
  { name: 'settings', icon: 'settings' },
  { name: 'device', icon: 'device' },
];

function closing(action: () => void): () => void {
  return () => {
    showOverlay(null);
    action();
  };
}

function HostRows({ room }: { room: RoomPart }): ReactNode {
  const { game } = room;
  if (!game || !isUnderWay(room)) return null;
  return (
    <>
      {isOffered(room, 'pause') && (
        <Button look="row" onClick={closing(() => ask('pause', { paused: !game.paused }))}>
          <Icon name={game.paused ? 'play' : 'pause'} />
          {game.paused ? t('menu.resume') : t('menu.pause')}
        </Button>
      )}
      {isOffered(room, 'lastRound') && (
        <GraveRow
          icon="bell"
          label={t('menu.lastRound.label')}
          title={t('menu.lastRound.title')}
          text={t('menu.lastRound.text', { isBetweenRounds: game.result !== null })}
          yes={t('menu.lastRound.yes')}
          onYes={closing(() => ask('lastRound', {}))}
        />
      )}
      {isOffered(room, 'lobby') && (
        <GraveRow
          icon="close"
          label={t('menu.abandon.label')}
          title={t('menu.abandon.title')}
          text={t('menu.abandon.text')}
          yes={t('menu.abandon.yes')}
          onYes={closing(() => ask('lobby', { game: game.number }))}
        />
      )}
    </>
  );
}

function OwnRows({ room, you }: { room: RoomPart; you: string }): ReactNode {
  const fate = seatFate(room, you);
  const closeSeat = fate === 'closes';

  async function leave(): Promise<void> {
    if (!(await ask('remove', { member: you, closeSeat }))) return;
    forgetSeat();
    navigate('');
  }

  return (
    <>
      <Button look="row" onClick={closing(() => showPerson('you'))}>
        <Icon name="people" />
        {t('menu.you')}
      </Button>
      <Button look="row" onClick={() => openAs(room.code, newSecret())}>
        <Icon name="swap" />
        {t('menu.notYou', { name: personName(room, you) })}
      </Button>
      {fate !== 'none' && isOffered(room, 'unseat', { player: you, closeSeat }) && (
        <GraveRow
          icon="minus"
          label={t('menu.giveUp.label')}
          title={t('menu.giveUp.title')}
          text={t('menu.giveUp.text', { closeSeat })}
          yes={t('menu.giveUp.yes')}
          onYes={closing(() => ask('unseat', { player: you, closeSeat }))}
        />
      )}
      <GraveRow
        icon="back"
        label={t('menu.leave.label')}
        title={t('menu.leave.title')}
        text={t('menu.leave.text', { fate, isOwner: you === room.owner && room.people.length > 1 })}
        yes={t('menu.leave.yes')}
        onYes={closing(leave)}
      />
    </>
  );
}

export function Menu({ room }: { room: RoomPart }): ReactNode {
  const { you } = room;
  const standBy = standByText(room);
  return (
    <>
      <div className="menu menu-pair">
        <SoundButton look="row" />
        <HowToPlayButton room={room} look="link" />
      </div>
      <div className="menu-tiles">
        {SHEETS.filter(({ name }) => you || name !== 'device').map(({ name, icon }) => (
          <ToolButton
            key={name}
            icon={icon}
            label={t(`menu.title.${name}`)}
            onClick={() => showOverlay(name)}
          />
        ))}
      </div>
      {standBy && <p className="muted">{standBy}</p>}
      <div className="menu">
        <HostRows room={room} />
      </div>
      <div className="menu">
        <LanguageChoice look="row" />
        <Link to="" look="row">
          <Icon name="home" />
          {t('menu.home')}
        </Link>
        {you && <OwnRows room={room} you={you} />}
      </div>
    </>
  );
}
