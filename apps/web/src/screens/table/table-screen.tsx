import { t } from '@kings-corner/messages';
import type { ChatMessage } from '@kings-corner/protocol';
import { type ComponentType, createContext, memo, type ReactNode, use } from 'react';
import { useMedia } from '../../base/browser/hooks.ts';
import { usePreferences } from '../../base/session/preferences.ts';
import { useRoom, useRoomState } from '../../base/session/room.ts';
import type { Scene } from '../../base/session/scene.ts';
import { Deferred } from '../../base/ui/deferred.tsx';
import { onDemand } from '../../base/ui/on-demand.tsx';
import { SafetyNet } from '../../base/ui/safety-net.tsx';
import { useOverlay } from '../../parts/frame/overlay.ts';
import { HelpMeButton, HelpNotice } from '../../parts/help-me/help-me.tsx';
import { usePointed } from '../../parts/help-me/pointed.ts';
import { CallOffer } from '../../parts/invite/call-link.tsx';
import { AfterRound, showScores, Tools } from '../../parts/menu/tools.tsx';
import { GameNotice } from '../../parts/people/game-notice.tsx';
import { TroubleNotice } from '../../parts/people/notices/trouble.tsx';
import { Said } from '../../parts/talk/said.tsx';
import { nudge, useRecentTalk } from '../../parts/talk/talk.ts';
import { Alerts } from './alerts.ts';
import type { Lesson } from './local/lesson.tsx';
import { type Replay, Table } from './table.tsx';
import './side-panel.css';

/** Media queries follow the browser's font size, and know nothing of Easy view's. */
function fitsSidePanel(isEasy: boolean): string {
  return `(min-width: ${isEasy ? 94 : 75}em) and (min-height: 560px) and (orientation: landscape)`;
}

const Notices = memo(GameNotice);
const SidePanel = onDemand(async () => (await import('./side-panel.tsx')).SidePanel, 'lobby');

/** What hangs in place of the hand, at a hosted table where several share the device. */
export const CurtainContext = createContext<ReactNode>(null);

interface TableScreenProps {
  scene: Scene;
  /** Shown while nothing is more pressing. */
  notice?: ReactNode;
  replay?: Replay;
  /** In place of the buttons by which a table's members go on together. */
  afterRound?: ReactNode;
  /** Takes the player's moves, and points at the next one. */
  lesson?: Lesson | null;
  /** For a game that must not wait for the server to send it. */
  Panel?: ComponentType<{ scene: Scene; said?: ChatMessage }>;
}

/** The table of the provided room, whether it is hosted or on this device. */
export function TableScreen(props: TableScreenProps): ReactNode {
  const { scene, notice, replay, afterRound, lesson, Panel = SidePanel } = props;
  const client = useRoom();
  const { room, game } = scene;
  const { isHosted } = client;
  const isSharedScreen = isHosted && room.you === null;
  const hasHelp = usePreferences(({ help }) => help) && room.settings.help && !lesson;
  const isEasy = usePreferences(({ easy }) => easy);
  const hasSidePanel = useMedia(fitsSidePanel(isEasy)) && !isSharedScreen && !lesson;
  const turnEndsAt = useRoomState((state) => state.turnEndsAt);
  const isTalking = useOverlay(({ name }) => name === 'talk');
  const { recent, hasUnread } = useRecentTalk(room, isTalking || hasSidePanel);
  const latest = recent.at(-1);
  const pointed = usePointed();
  const isPlaying = scene.view.seat !== null && !game.result && !replay;

  const panelName = isSharedScreen ? 'table.sharedPanel' : 'table.sidePanel';
  const chat = hasUnread ? 'unread' : 'read';

  return (
    <div
      className="table-screen"
      data-shared={isSharedScreen || undefined}
      data-easy={isEasy || undefined}
      data-lesson={lesson ? true : undefined}
    >
      <Table
        scene={scene}
        hasHelp={hasHelp}
        guide={isPlaying && pointed ? pointed : lesson?.guide}
        curtain={use(CurtainContext)}
        isEasy={isEasy}
        isLesson={Boolean(lesson)}
        onAction={lesson?.onAction ?? client.move}
        onNudge={isHosted ? (member) => nudge(client, member) : undefined}
        onScores={replay ? undefined : showScores}
        replay={replay}
        turnEndsAt={replay || notice ? null : turnEndsAt}
        said={latest}
        notices={
          <>
            {isHosted && <TroubleNotice />}
            {isHosted && !replay ? (
              <Deferred>
                <HelpNotice scene={scene} />
                <Notices scene={scene} fallback={notice} />
                {!hasSidePanel && <CallOffer room={room} />}
              </Deferred>
            ) : (
              notice
            )}
          </>
        }
        tools={
          <>
            <Tools room={room} chat={hasSidePanel || !isHosted ? 'shown' : chat} />
            {isHosted && isPlaying && <HelpMeButton scene={scene} />}
          </>
        }
        afterRound={game.result && (afterRound ?? <AfterRound scene={scene} />)}
      />
      <Deferred>
        <Alerts scene={scene} />
      </Deferred>
      <div className="spoken" aria-live="polite">
        {latest && (
          <p key={latest.number}>
            <Said room={room} message={latest} />
          </p>
        )}
      </div>
      {(hasSidePanel || isSharedScreen) && (
        <aside className="side-panel" aria-label={t(isHosted ? panelName : 'table.localPanel')}>
          <SafetyNet>
            <Deferred>
              <Panel scene={scene} said={latest} />
            </Deferred>
          </SafetyNet>
        </aside>
      )}
    </div>
  );
}
