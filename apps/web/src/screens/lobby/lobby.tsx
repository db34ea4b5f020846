import { t } from '@kings-corner/messages';
import { isHost, isOffered, isOwner, type RoomPart } from '@kings-corner/protocol';
import { type ReactNode, useState } from 'react';
import { useTitle } from '../../base/browser/hooks.ts';
import { Crown } from '../../base/cards/emblems.tsx';
import { prefer } from '../../base/session/preferences.ts';
import { type SetupChanges, useSetup } from '../../base/session/use-setup.ts';
import { ToolButton } from '../../base/ui/button.tsx';
import { Link } from '../../base/ui/links.tsx';
import { onDemand } from '../../base/ui/on-demand.tsx';
import { SafetyNet } from '../../base/ui/safety-net.tsx';
import { roomName } from '../../base/words/people.ts';
import { showOverlay } from '../../parts/frame/overlay.ts';
import { RoomHeader } from '../../parts/frame/room-header.tsx';
import { CallLink } from '../../parts/invite/call-link.tsx';
import { LobbyNotice } from '../../parts/people/game-notice.tsx';
import { lineUp } from '../../parts/people/line-up.ts';
import { MemberSheet } from '../../parts/people/member-sheet.tsx';
import { fullGame } from '../../parts/rules/choice.ts';
import { withChairsKept } from './awaited.ts';
import { Bench } from './bench.tsx';
import { CardTable } from './card-table.tsx';
import { GameCard } from './game-card.tsx';
import { Partners } from './partners.tsx';
import { takeCharge, useIsStandingBy } from './stand-by.ts';
import { StartBar } from './start-bar.tsx';
import { StartWithout } from './start-without.tsx';
import './lobby.css';

const GameNight = onDemand(
  async () => (await import('../../parts/game-night/at-table.tsx')).GameNightAtTable,
);

export function Lobby({ room: actual }: { room: RoomPart }): ReactNode {
  const isStandingBy = useIsStandingBy(actual);
  // Someone who is standing by is offered what a guest is.
  const room = isStandingBy ? { ...actual, host: null } : actual;
  const isGuest = room.you !== null && !isHost(room);
  const players = isGuest ? withChairsKept(room) : lineUp(room);
  const [setup, send] = useSetup(room);
  const configure = (changes: SetupChanges): void => {
    send(changes);
    if (changes.rules) prefer({ lastRules: { ...fullGame({ ...setup, ...changes }) } });
  };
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
            <LobbyNotice room={actual} />
          </div>
          <CallLink room={room} />
          <CardTable room={room} players={players} isGuest={isGuest} onPick={pick} />
        </div>
        <div className="lobby-side">
          {room.gameNight && (
            <SafetyNet>
              <GameNight room={room} />
            </SafetyNet>
          )}
          <Bench room={room} players={players} onPick={pick} />
          <GameCard room={room} setup={setup} onChange={configure} />
          <Partners room={room} teams={setup.teams} onTeams={(teams) => configure({ teams })} />
          {room.you && (
            <div className="lobby-tools">
              {!isGuest && (
                <ToolButton
                  icon="settings"
                  label={t('menu.title.settings')}
                  onClick={() => showOverlay('settings')}
                />
              )}
              {!room.gameNight && isOffered(room, 'schedule') && (
                <ToolButton
                  icon="clock"
                  label={t('menu.title.plan')}
                  onClick={() => showOverlay('plan')}
                />
              )}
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
        <StartBar room={room} setup={setup} onChange={configure}>
          {isStandingBy && <StartWithout room={actual} onTakeCharge={() => takeCharge(actual)} />}
        </StartBar>
      </main>
      {picked && <MemberSheet key={picked} room={room} id={picked} onClose={() => pick(null)} />}
    </div>
  );
}
