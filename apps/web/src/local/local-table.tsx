import { t } from '@kings-corner/messages';
import { type ReactNode, useDeferredValue } from 'react';
import { useMedia } from '../browser/hooks.ts';
import type { Scene } from '../connection/scene.ts';
import { DailyNotice } from '../daily/daily-notice.tsx';
import { useLesson } from '../lesson/lesson.tsx';
import { usePreferences } from '../memory/preferences.ts';
import { RoundPanel } from '../table/side-panel.tsx';
import { Table } from '../table/table.tsx';
import { FITS_SIDE_PANEL } from '../table/table-screen.tsx';
import { showScores, Tools } from '../table/tools.tsx';
import { useAlerts } from '../table/use-alerts.ts';
import { IconButton } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { AfterRound } from './after-round.tsx';
import { Curtain, useViewpoint } from './curtain.tsx';
import { useShelfTrouble } from './engine/shelf.ts';
import type { Sitting } from './engine/sitting.ts';
import { Sheets } from './sheets.tsx';
import { useSceneOf } from './use-sitting.ts';

function TroubleNotice(): ReactNode {
  const { trouble, lastRead } = useShelfTrouble();
  if (!trouble || trouble === lastRead) return null;
  const close = (): void => useShelfTrouble.setState({ lastRead: trouble });
  return (
    <Notice text={t(`local.trouble.${trouble}`)}>
      <IconButton icon="close" label={t('ui.close')} onClick={close} />
    </Notice>
  );
}

interface SeenProps extends ReturnType<typeof useViewpoint> {
  sitting: Sitting;
  scene: Scene;
}

function Seen({ sitting, scene, client, lift }: SeenProps): ReactNode {
  const { kind, daily } = sitting;
  const { room, game } = scene;
  const lesson = useLesson(kind === 'lesson' ? scene : null, client.move);
  const hasHelp = usePreferences(({ help }) => help);
  const hasSidePanel = useMedia(FITS_SIDE_PANEL) && !lesson;
  const lagging = useDeferredValue(scene);
  useAlerts(lagging);
  const notices = (
    <>
      {lift && <Curtain scene={scene} lift={lift} />}
      {lesson?.notice ?? <TroubleNotice />}
      {daily && game.result && <DailyNotice date={daily.date} />}
    </>
  );
  return (
    <div className="table-screen" data-kind={kind}>
      <Table
        scene={scene}
        hasHelp={hasHelp && !lesson}
        guide={lesson?.guide}
        onAction={lesson?.onAction ?? client.move}
        onScores={showScores}
        notices={notices}
        tools={<Tools room={room} chat="shown" />}
        afterRound={game.result && <AfterRound sitting={sitting} scene={scene} />}
      />
      {hasSidePanel && (
        <aside className="side-panel" aria-label={t('local.sidePanel')}>
          <RoundPanel scene={lagging} />
        </aside>
      )}
      <Sheets sitting={sitting} scene={scene} />
    </div>
  );
}

export function LocalTable({ sitting }: { sitting: Sitting }): ReactNode {
  const viewpoint = useViewpoint(sitting);
  const scene = useSceneOf(viewpoint.client, t(`local.title.${sitting.kind}`));
  // Drawn afresh for each viewer, so that nothing shown or spoken to one is left for the next.
  return scene && <Seen key={scene.view.seat} sitting={sitting} scene={scene} {...viewpoint} />;
}
