// Every way to stop, from the mildest to the most final.

import { t } from '@kings-corner/messages';
import { isOffered, isUnderWay, type RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { navigate } from '../../base/browser/route.ts';
import { useRoom } from '../../base/session/room.ts';
import { keepTabSeat } from '../../base/session/tab-seats.ts';
import { Button } from '../../base/ui/button.tsx';
import { DangerRow } from '../../base/ui/danger-row.tsx';
import { Icon } from '../../base/ui/icon.tsx';
import { Link } from '../../base/ui/links.tsx';
import { showOverlay } from '../frame/overlay.ts';
import { seatFate } from '../people/line-up.ts';

export function closing(action: () => void): () => void {
  return () => {
    showOverlay(null);
    action();
  };
}

export function LastRoundRow({ room }: { room: RoomPart }): ReactNode {
  const { ask } = useRoom();
  if (!isOffered(room, 'lastRound')) return null;
  return (
    <DangerRow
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
        <DangerRow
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
      {fate !== 'none' && isOffered(room, 'unseat', { player: you }) && (
        <DangerRow
          icon="minus"
          label={t('menu.giveUp.label')}
          title={t('menu.giveUp.title')}
          text={t('menu.giveUp.text', { closeSeat: fate === 'closes' })}
          yes={t('menu.giveUp.yes')}
          onYes={closing(() => client.ask('unseat', { player: you }))}
        />
      )}
      {isOffered(room, 'remove', { member: you }) && (
        <DangerRow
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

export function HomeRow(): ReactNode {
  return (
    <Link to="" look="row">
      <Icon name="home" />
      {t('menu.home')}
    </Link>
  );
}

export function Stop({ room }: { room: RoomPart }): ReactNode {
  return (
    <>
      <div className="menu">
        <HomeRow />
        <HostRows room={room} />
      </div>
      <div className="menu">{room.you && <OwnRows room={room} you={room.you} />}</div>
    </>
  );
}
