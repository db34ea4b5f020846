import { t } from '@kings-corner/messages';
import { isOffered, isUnderWay, type RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { navigate } from '../../base/browser/route.ts';
import { openAsSomeoneElse } from '../../base/session/opening.ts';
import { showPerson } from '../../base/session/person.ts';
import { useRoom } from '../../base/session/room.ts';
import { keepTabSeat } from '../../base/session/tab-seats.ts';
import { Button, ToolButton } from '../../base/ui/button.tsx';
import { GraveRow } from '../../base/ui/grave-row.tsx';
import { Icon, type IconName } from '../../base/ui/icon.tsx';
import { Link } from '../../base/ui/links.tsx';
import { LanguageChoice } from '../frame/language-choice.tsx';
import { type OverlayName, showOverlay } from '../frame/overlay.ts';
import { seatFate } from '../people/line-up.ts';
import { standByText } from '../people/prospects.ts';
import { HowToPlayButton } from '../rules/how-to-play-button.tsx';
import { sheetTitle } from './sheets.tsx';
import { SoundButton } from './tools.tsx';

type Tile = readonly [OverlayName, IconName];

const HOSTED_TILES: readonly Tile[] = [
  ['people', 'people'],
  ['invite', 'share'],
  ['history', 'scores'],
  ['display', 'sound'],
  ['settings', 'settings'],
  ['device', 'device'],
];

const LOCAL_TILES: readonly Tile[] = [
  ['talk', 'scores'],
  ['display', 'sound'],
];

function closing(action: () => void): () => void {
  return () => {
    showOverlay(null);
    action();
  };
}

export function LastRoundRow({ room }: { room: RoomPart }): ReactNode {
  const { ask } = useRoom();
  if (!isOffered(room, 'lastRound')) return null;
  return (
    <GraveRow
      icon="bell"
      label={t('menu.lastRound.label')}
      title={t('menu.lastRound.title')}
      text={t('menu.lastRound.text', { isBetweenRounds: Boolean(room.game?.result) })}
      yes={t('menu.lastRound.yes')}
      onYes={closing(() => ask('lastRound', {}))}
    />
  );
}

function HostRows({ room }: { room: RoomPart }): ReactNode {
  const { ask } = useRoom();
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
      <LastRoundRow room={room} />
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
  const client = useRoom();
  const fate = seatFate(room, you);

  async function leave(): Promise<void> {
    if (!(await client.ask('remove', { member: you }))) return;
    keepTabSeat(room.code, {});
    navigate('');
  }

  return (
    <>
      <Button look="row" onClick={closing(() => showPerson('you'))}>
        <Icon name="people" />
        {t('menu.you')}
      </Button>
      <Button look="row" onClick={() => openAsSomeoneElse(client, room.code)}>
        <Icon name="swap" />
        {t('door.someoneElse')}
      </Button>
      {fate !== 'none' && isOffered(room, 'unseat', { player: you }) && (
        <GraveRow
          icon="minus"
          label={t('menu.giveUp.label')}
          title={t('menu.giveUp.title')}
          text={t('menu.giveUp.text', { closeSeat: fate === 'closes' })}
          yes={t('menu.giveUp.yes')}
          onYes={closing(() => client.ask('unseat', { player: you }))}
        />
      )}
      {isOffered(room, 'remove', { member: you }) && (
        <GraveRow
          icon="back"
          label={t('menu.leave.label')}
          title={t('menu.leave.title')}
          text={t('menu.leave.text', {
            fate,
            isOwner: you === room.owner && room.people.length > 1,
          })}
          yes={t('menu.leave.yes')}
          onYes={closing(leave)}
        />
      )}
    </>
  );
}

/** `children` take the place of the host's rows. */
export function Menu({ room, children }: { room: RoomPart; children?: ReactNode }): ReactNode {
  const { ask, isHosted } = useRoom();
  const { you } = room;
  const tiles = isHosted ? HOSTED_TILES.filter(([name]) => you || name !== 'device') : LOCAL_TILES;
  const standBy = isHosted && standByText(room);
  return (
    <>
      <div className="menu menu-pair">
        <SoundButton look="row" />
        <HowToPlayButton room={room} look="link" />
      </div>
      <div className="menu-tiles">
        {tiles.map(([name, icon]) => (
          <ToolButton
            key={name}
            icon={icon}
            label={sheetTitle(name, isHosted)}
            onClick={() => showOverlay(name)}
          />
        ))}
      </div>
      {standBy && <p className="muted">{standBy}</p>}
      {children ?? (
        <div className="menu">
          <HostRows room={room} />
        </div>
      )}
      <div className="menu">
        <LanguageChoice look="row" />
        <Link to="" look="row">
          <Icon name="home" />
          {t('menu.home')}
        </Link>
        {isHosted && you && <OwnRows room={room} you={you} />}
        {isHosted && !you && isOffered(room, 'askChat') && (
          <Button look="row" onClick={closing(() => ask('askChat', {}))}>
            <Icon name="chat" />
            {t('menu.askChat')}
          </Button>
        )}
      </div>
    </>
  );
}
