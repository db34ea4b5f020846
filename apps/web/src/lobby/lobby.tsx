import { t } from '@kings-corner/messages';
import { isOwner, type RoomPart } from '@kings-corner/protocol';
import { type ReactNode, useState } from 'react';
import { useTitle } from '../browser/hooks.ts';
import { Crown } from '../cards/emblems.tsx';
import { useSetup } from '../connection/use-setup.ts';
import { showOverlay } from '../frame/overlay.ts';
import { RoomHeader } from '../frame/room-header.tsx';
import { CallLink } from '../invite/call-link.tsx';
import { LobbyNotice } from '../people/game-notice.tsx';
import { MemberSheet } from '../people/member-sheet.tsx';
import { ToolButton } from '../ui/button.tsx';
import { Link } from '../ui/links.tsx';
import { roomName } from '../words/people.ts';
import { Bench } from './bench.tsx';
import { CardTable } from './card-table.tsx';
import { GameCard } from './game-card.tsx';
import { Partners } from './partners.tsx';
import { StartBar } from './start-bar.tsx';
import './lobby.css';

export function Lobby({ room }: { room: RoomPart }): ReactNode {
  const [setup, configure] = useSetup(room);
  const [picked, pick] = useState<string | null>(null);
  useTitle(roomName(room));
  return (
    <div className="lobby" data-shared={room.you === null || undefined}>
      <RoomHeader room={room} showsTalk={false}>
        <Link to="" className="logo">
          <Crown />
          <span className="spoken">{t('menu.home')}</span>
        </Link>
        <h1 dir="auto">{roomName(room)}</h1>
      </RoomHeader>
      <main>
        <div className="lobby-floor">
          <div className="lobby-notice" aria-live="polite">
            <LobbyNotice room={room} />
          </div>
          <CardTable room={room} onPick={pick} />
        </div>
        <div className="lobby-side">
          <Bench room={room} onPick={pick} />
          <GameCard room={room} setup={setup} onChange={configure} />
          <Partners room={room} teams={setup.teams} onTeams={(teams) => configure({ teams })} />
          <CallLink room={room} />
          {room.you && (
            <div className="lobby-tools">
              <ToolButton
                icon="settings"
                label={t('menu.title.settings')}
                onClick={() => showOverlay('settings')}
              />
              {isOwner(room) && (
                <ToolButton
                  icon="lock"
                  label={t('lobby.keepLink')}
                  onClick={() => showOverlay('seatLink')}
                />
              )}
              {[...room.people, ...room.formerPeople].some(({ played }) => played > 0) && (
                <ToolButton
                  icon="scores"
                  label={t('menu.title.history')}
                  onClick={() => showOverlay('history')}
                />
              )}
            </div>
          )}
        </div>
        <StartBar room={room} setup={setup} onChange={configure} />
      </main>
      {picked && <MemberSheet key={picked} room={room} id={picked} onClose={() => pick(null)} />}
    </div>
  );
}
