import { t } from '@kings-corner/messages';
import { type ChatMessage, formatCode } from '@kings-corner/protocol';
import { memo, type ReactNode } from 'react';
import type { Scene } from '../../base/session/scene.ts';
import { QrCode } from '../../base/ui/qr-code.tsx';
import { goalText, lastRoundOf } from '../../base/words/results.ts';
import { rich } from '../../base/words/rich.ts';
import { useInviteLink } from '../../parts/invite/invite-link.ts';
import { Log } from '../../parts/log/log.tsx';
import { ScoreSheet } from '../../parts/scores/score-sheet.tsx';
import { Chat } from '../../parts/talk/chat.tsx';
import { Bubble } from '../../parts/talk/said.tsx';

const MOST_ON_SHARED_SHEET = 4;

interface PanelProps {
  scene: Scene;
  /** What was said a moment ago. */
  said?: ChatMessage;
}

export function RoundPanel({ scene }: { scene: Scene }): ReactNode {
  return (
    <>
      <ScoreSheet scene={scene} isBrief />
      <h2>{t('log.roundHeading', scene.game)}</h2>
      <Log scene={scene} />
    </>
  );
}

/** What a shared screen shows beside the piles, large enough to read across a room. */
function SharedPanel({ scene, said }: PanelProps): ReactNode {
  const { code } = scene.room;
  const { link } = useInviteLink(code);
  return (
    <>
      {/* Everyone's total is at their seat, and a crowd's sheet could not be read from afar. */}
      {scene.cast.names.length > MOST_ON_SHARED_SHEET ? (
        <p className="paper">{goalText(scene.view.rules, lastRoundOf(scene.game))}</p>
      ) : (
        <ScoreSheet scene={scene} isBrief isNarrow />
      )}
      {said ? <Bubble room={scene.room} message={said} /> : <Log scene={scene} />}
      <div className="stack centered">
        <QrCode text={link} label={t('table.qrCode')} />
        <p>
          {rich('table.joinWith', {
            code: (
              <b className="table-code">
                <bdi>{formatCode(code)}</bdi>
              </b>
            ),
          })}
        </p>
      </div>
    </>
  );
}

export const SidePanel = memo(function SidePanel({ scene, said }: PanelProps): ReactNode {
  if (!scene.room.you) return <SharedPanel scene={scene} said={said} />;
  return (
    <>
      <RoundPanel scene={scene} />
      <Chat room={scene.room} />
    </>
  );
});
