import { t } from '@kings-corner/messages';
import { formatCode } from '@kings-corner/protocol';
import { memo, type ReactNode } from 'react';
import type { Scene } from '../connection/scene.ts';
import { useInviteLink } from '../invite/invite-link.ts';
import { ScoreSheet } from '../results/score-sheet.tsx';
import { Chat } from '../talk/chat.tsx';
import { QrCode } from '../ui/qr-code.tsx';
import { goalText } from '../words/results.ts';
import { rich } from '../words/rich.ts';
import { Log } from './log/log.tsx';
import './side-panel.css';

const MOST_ON_SHARED_SHEET = 4;

export const SidePanel = memo(function SidePanel({ scene }: { scene: Scene }): ReactNode {
  return (
    <aside className="side-panel" aria-label={t('table.sidePanel')}>
      <ScoreSheet scene={scene} isBrief />
      <h2>{t('log.roundHeading', scene.game)}</h2>
      <Log scene={scene} />
      <Chat room={scene.room} />
    </aside>
  );
});

/** What a shared screen shows beside the piles, large enough to read across a room. */
export function SharedPanel({ scene }: { scene: Scene }): ReactNode {
  const { code } = scene.room;
  const { link } = useInviteLink(code);
  return (
    <aside className="side-panel shared-panel" aria-label={t('table.sharedPanel')}>
      {/* Everyone's total is at their seat, and a crowd's sheet could not be read from afar. */}
      {scene.cast.names.length > MOST_ON_SHARED_SHEET ? (
        <p className="paper">{goalText(scene.view.rules)}</p>
      ) : (
        <ScoreSheet scene={scene} isBrief />
      )}
      <Log scene={scene} />
      <div className="stack centered">
        <QrCode text={link} label={t('table.qrCode')} />
        <p>{rich('table.joinWith', { code: <b className="table-code">{formatCode(code)}</b> })}</p>
      </div>
    </aside>
  );
}
