import { t } from '@kings-corner/messages';
import { memo, type ReactNode, useDeferredValue, useMemo } from 'react';
import { useMedia } from '../../base/browser/hooks.ts';
import { usePreferences } from '../../base/session/preferences.ts';
import { useRoom, useRoomState } from '../../base/session/room.ts';
import type { Scene } from '../../base/session/scene.ts';
import { onDemand } from '../../base/ui/on-demand.tsx';
import { SafetyNet } from '../../base/ui/safety-net.tsx';
import { useOverlay } from '../../parts/frame/overlay.ts';
import { AfterRound, showScores, Tools } from '../../parts/menu/tools.tsx';
import { GameNotice } from '../../parts/people/game-notice.tsx';
import type { Bubble } from '../../parts/seats/seats.tsx';
import { Said, Words } from '../../parts/talk/said.tsx';
import { nudge, useRecentTalk } from '../../parts/talk/talk.ts';
import { type Replay, Table } from './table.tsx';
import { useAlerts } from './use-alerts.ts';
import './side-panel.css';

export const FITS_SIDE_PANEL =
  '(min-width: 75em) and (min-height: 560px) and (orientation: landscape)';

const Notices = memo(GameNotice);
const SidePanel = onDemand(async () => (await import('./side-panel.tsx')).SidePanel, 'table');

interface TableScreenProps {
  scene: Scene;
  /** Shown while nothing is more pressing. */
  notice?: ReactNode;
  replay?: Replay;
}

/** The table of the open room, with its people and their talk. */
export function TableScreen({ scene, notice, replay }: TableScreenProps): ReactNode {
  const client = useRoom();
  const { room, game } = scene;
  const isSharedScreen = room.you === null;
  const hasHelp = usePreferences(({ help }) => help) && room.settings.help;
  const hasSidePanel = useMedia(FITS_SIDE_PANEL) && !isSharedScreen;
  const turnEndsAt = useRoomState((state) => state.turnEndsAt);
  const isTalking = useOverlay(({ name }) => name === 'talk');
  const { recent, hasUnread } = useRecentTalk(room, isTalking || hasSidePanel);
  const latest = recent.at(-1);
  const lagging = useDeferredValue(scene);
  useAlerts(lagging);

  const bubbles = useMemo(
    () =>
      recent.map((message): Bubble => {
        const seat = room.seats.findIndex(({ id }) => id === message.member);
        const Speech = seat === -1 ? Said : Words;
        const words = <Speech room={room} message={message} />;
        return { key: message.number, seat: seat === -1 ? null : seat, words };
      }),
    [recent, room],
  );
  const chat = hasUnread ? 'unread' : 'read';

  return (
    <div className="table-screen" data-shared={isSharedScreen || undefined}>
      <Table
        scene={scene}
        hasHelp={hasHelp}
        onAction={client.move}
        onNudge={(member) => nudge(client, member)}
        onScores={replay ? undefined : showScores}
        replay={replay}
        turnEndsAt={replay || notice ? null : turnEndsAt}
        bubbles={bubbles}
        notices={!replay && <Notices scene={lagging} fallback={notice} />}
        tools={<Tools room={room} chat={hasSidePanel ? 'shown' : chat} />}
        afterRound={game.result && <AfterRound scene={scene} />}
      />
      <div className="spoken" aria-live="polite">
        {latest && (
          <p key={latest.number}>
            <Said room={room} message={latest} />
          </p>
        )}
      </div>
      {(hasSidePanel || isSharedScreen) && (
        <aside
          className="side-panel"
          aria-label={t(isSharedScreen ? 'table.sharedPanel' : 'table.sidePanel')}
        >
          <SafetyNet>
            <SidePanel scene={lagging} />
          </SafetyNet>
        </aside>
      )}
    </div>
  );
}
