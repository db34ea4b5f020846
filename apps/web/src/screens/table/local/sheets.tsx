// What lies over a game on this device.

import { t } from '@kings-corner/messages';
import { itemAt } from '@kings-corner/rules';
import { joinRecords, replayRecord } from '@kings-corner/rules/records';
import { type ReactNode, useMemo } from 'react';
import { saveFile } from '../../../base/browser/files.ts';
import { RoomContext } from '../../../base/session/room.ts';
import type { Scene } from '../../../base/session/scene.ts';
import { Button } from '../../../base/ui/button.tsx';
import type { OverlayName } from '../../../parts/frame/overlay.ts';
import type { SavedGame } from '../../../parts/local/engine/saved-games.ts';
import type { Sitting } from '../../../parts/local/engine/sitting.ts';
import { Log } from '../../../parts/log/log.tsx';
import { Display } from '../../../parts/menu/display.tsx';
import { Menu, ProfileRow, SheetRow } from '../../../parts/menu/menu.tsx';
import { Sheets } from '../../../parts/menu/sheets.tsx';
import { Viewer } from '../../../parts/replay/viewer.tsx';
import { Scores } from '../../../parts/scores/scores.tsx';
import { ChallengeButton } from './challenge.tsx';
import { NewGameRow, PaceChoice, StopRows } from './menu-rows.tsx';
import { useSavedGame } from './use-saved-game.ts';

interface SheetProps {
  sitting: Sitting;
  scene: Scene;
}

function recordText(saved: SavedGame | null): string {
  return saved ? JSON.stringify(joinRecords(saved.rounds)) : '';
}

function Download({ sitting }: Pick<SheetProps, 'sitting'>): ReactNode {
  const record = new Blob([recordText(useSavedGame(sitting))], { type: 'application/json' });
  return (
    <Button
      look="link"
      disabled={record.size === 0}
      onClick={() => saveFile('kings-corner-game.json', record)}
    >
      {t('results.downloadGame')}
    </Button>
  );
}

function Review({ sitting, scene, seat }: SheetProps & { seat: number | null }): ReactNode {
  const saved = useSavedGame(sitting);
  const replay = useMemo(() => saved && replayRecord(recordText(saved)), [saved]);
  if (!saved || !replay) return null;
  if (!replay.ok) return <p className="narrow centered">{t('review.missing')}</p>;
  return (
    <Viewer
      replay={replay}
      opening={itemAt(replay.rounds, -1)}
      ownSeat={seat}
      looks={scene.cast.looks}
      actions={(round) => <ChallengeButton saved={saved} round={round} />}
    />
  );
}

export function LocalSheets({ sitting, scene }: SheetProps): ReactNode {
  const { host, kind } = sitting;
  const scores = <Scores scene={scene} downloads={<Download sitting={sitting} />} />;
  const contents: Partial<Record<OverlayName, ReactNode>> = {
    menu: (
      <Menu room={scene.room}>
        <SheetRow name="talk" icon="spread" />
        <SheetRow name="history" icon="scores" />
        <NewGameRow kind={kind} />
        <ProfileRow />
        <SheetRow name="stop" icon="pause" />
      </Menu>
    ),
    display: (
      <>
        <RoomContext value={host}>
          <PaceChoice />
        </RoomContext>
        <Display room={scene.room} />
      </>
    ),
    stop: (
      <RoomContext value={host}>
        <StopRows kind={kind} />
      </RoomContext>
    ),
    talk: <Log scene={scene} />,
    history: scores,
    scores,
  };
  return (
    <Sheets
      sheet={(name) => contents[name]}
      review={({ seat }) => <Review sitting={sitting} scene={scene} seat={seat} />}
    />
  );
}
