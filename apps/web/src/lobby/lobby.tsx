import { t } from '@kings-corner/messages';
import { isOffered, type RoomPart } from '@kings-corner/protocol';
import type { HouseRules } from '@kings-corner/rules';
import type { ReactNode } from 'react';
import { useTitle } from '../browser/hooks.ts';
import { useSetup } from '../connection/use-setup.ts';
import { showOverlay } from '../frame/overlay.ts';
import { RoomHeader } from '../frame/room-header.tsx';
import { Invite } from '../invite/invite.tsx';
import { ClaimNotice } from '../people/claim-notice.tsx';
import { RulesPanel } from '../rules/rules-panel.tsx';
import { Button } from '../ui/button.tsx';
import { Logo } from '../ui/links.tsx';
import { roomName } from '../words/people.ts';
import { Seating } from './seating.tsx';
import { StartBar } from './start-bar.tsx';
import './lobby.css';

export function Lobby({ room }: { room: RoomPart }): ReactNode {
  const isSharedScreen = room.you === null;
  const [setup, configure] = useSetup(room);
  const onRules = (rules: HouseRules): void => configure({ rules });
  // A guest has no need of the link, and wants to see who else has come.
  const leadsWithInvite = room.owner === room.you || isSharedScreen;
  const invite = (
    <section className="panel" aria-labelledby="invite">
      <h2 id="invite">{t('lobby.invite')}</h2>
      <Invite room={room} />
    </section>
  );
  useTitle(roomName(room));
  return (
    <div className="page">
      <RoomHeader room={room} showsTalk={false}>
        <Logo />
      </RoomHeader>
      <main className="lobby" data-shared={isSharedScreen || undefined}>
        <div className="lobby-title">
          <h1 dir="auto">{roomName(room)}</h1>
          <div className="cluster">
            <Button look="link" onClick={() => showOverlay('settings')}>
              {t('menu.title.settings')}
            </Button>
            {room.people.some(({ played }) => played > 0) && (
              <Button look="link" onClick={() => showOverlay('history')}>
                {t('menu.title.history')}
              </Button>
            )}
          </div>
          <div aria-live="polite">
            <ClaimNotice room={room} />
          </div>
        </div>
        {leadsWithInvite && invite}
        <Seating room={room} teams={setup.teams} onTeams={(teams) => configure({ teams })} />
        <RulesPanel
          value={setup}
          players={room.players}
          disabled={!isOffered(room, 'configure', { rules: setup.rules })}
          onChange={configure}
        />
        {!leadsWithInvite && invite}
        <StartBar room={room} setup={setup} onRules={onRules} />
      </main>
    </div>
  );
}
