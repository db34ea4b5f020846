import { t } from '@kings-corner/messages';
import { type ReactNode, useDeferredValue } from 'react';
import { useMedia } from '../../../base/browser/hooks.ts';
import { usePreferences } from '../../../base/session/preferences.ts';
import type { Scene } from '../../../base/session/scene.ts';
import { IconButton } from '../../../base/ui/button.tsx';
import { Notice } from '../../../base/ui/notice.tsx';
import { useShelfTrouble } from '../../../parts/local/engine/shelf.ts';
import type { Sitting } from '../../../parts/local/engine/sitting.ts';
import { showScores, Tools } from '../../../parts/menu/tools.tsx';
import { RoundPanel } from '../side-panel.tsx';
import { Table } from '../table.tsx';
import { FITS_SIDE_PANEL } from '../table-screen.tsx';
import { useAlerts } from '../use-alerts.ts';
import { AfterRound } from './after-round.tsx';
import { Curtain, useViewpoint } from './curtain.tsx';
import { DailyNotice } from './daily-notice.tsx';
import { useLesson } from './lesson.tsx';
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
