// What lies over a game on this device.
import { t } from '@kings-corner/messages';
import { itemAt } from '@kings-corner/rules';
import { joinRecords, replayRecord } from '@kings-corner/rules/records';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { Scene } from '../../../base/session/scene.ts';
import { Dialog } from '../../../base/ui/dialog.tsx';
import { SafetyNet } from '../../../base/ui/safety-net.tsx';
import { showOverlay, showReview, useOverlay } from '../../../parts/frame/overlay.ts';
import { readGame } from '../../../parts/local/engine/shelf.ts';
import type { Sitting } from '../../../parts/local/engine/sitting.ts';
import { Log } from '../../../parts/log/log.tsx';
import { Display } from '../../../parts/menu/display.tsx';
import { Viewer } from '../../../parts/replay/viewer.tsx';
import { Scores } from '../../../parts/scores/scores.tsx';
import { Menu } from './menu.tsx';

interface SheetProps {
  sitting: Sitting;
  scene: Scene;
}

/** The finished rounds, as the text of a record. Null until they are read. */
function useRecordText({ kind }: Sitting): string | null {
  const [text, setText] = useState<string | null>(null);
  useEffect(() => {
    void readGame(kind).then((saved) => {
      if (saved?.rounds.length) setText(JSON.stringify(joinRecords(saved.rounds)));
    });
  }, [kind]);
  return text;
}

function Download({ sitting }: Pick<SheetProps, 'sitting'>): ReactNode {
  const text = useRecordText(sitting) ?? '';
  const address = `data:application/json;charset=utf-8,${encodeURIComponent(text)}`;
  return (
    <a data-look="link" href={address} download="kings-corner-game.json">
      {t('results.downloadGame')}
    </a>
  );
}

function Review({ sitting, seat }: { sitting: Sitting; seat: number | null }): ReactNode {
  const text = useRecordText(sitting);
  const replay = useMemo(() => (text === null ? null : replayRecord(text)), [text]);
  if (!replay) return null;
  if (!replay.ok) return <p className="narrow centered">{t('review.missing')}</p>;
  return <Viewer replay={replay} opening={itemAt(replay.rounds, -1)} ownSeat={seat} />;
}

export function Sheets({ sitting, scene }: SheetProps): ReactNode {
  const { name, review } = useOverlay();
  const title = name === 'talk' ? t('local.log') : name && t(`menu.title.${name}`);
  return (
    <>
      {title && (
        <Dialog key={name} title={title} onClose={() => showOverlay(null)}>
          {name === 'menu' && <Menu sitting={sitting} scene={scene} />}
          {name === 'display' && <Display room={scene.room} />}
          {name === 'talk' && <Log scene={scene} />}
          {name === 'scores' && <Scores scene={scene} downloads={<Download sitting={sitting} />} />}
        </Dialog>
      )}
      {review && (
        <Dialog title={t('menu.review')} size="full" onClose={() => showReview(null)}>
          <SafetyNet>
            <Review sitting={sitting} seat={review.seat} />
          </SafetyNet>
        </Dialog>
      )}
    </>
  );
}
