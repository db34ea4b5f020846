import { t } from '@kings-corner/messages';
import { isOwner, type RoomPart } from '@kings-corner/protocol';
import { type ReactNode, useState } from 'react';
import { useTitle } from '../../base/browser/hooks.ts';
import { Crown } from '../../base/cards/emblems.tsx';
import { useSetup } from '../../base/session/use-setup.ts';
import { ToolButton } from '../../base/ui/button.tsx';
import { Link } from '../../base/ui/links.tsx';
import { roomName } from '../../base/words/people.ts';
import { showOverlay } from '../../parts/frame/overlay.ts';
import { RoomHeader } from '../../parts/frame/room-header.tsx';
import { CallLink } from '../../parts/invite/call-link.tsx';
import { LobbyNotice } from '../../parts/people/game-notice.tsx';
import { MemberSheet } from '../../parts/people/member-sheet.tsx';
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
