import { t } from '@kings-corner/messages';
import { formatCode } from '@kings-corner/protocol';
import { memo, type ReactNode } from 'react';
import type { Scene } from '../connection/scene.ts';
import { useInviteLink } from '../invite/invite-link.ts';
import { ScoreSheet } from '../results/score-sheet.tsx';
import { Chat } from '../talk/chat.tsx';
import { QrCode } from '../ui/qr-code.tsx';
import { rich } from '../words/rich.ts';
import { Log } from './log.tsx';

export const SidePanel = memo(function SidePanel({ scene }: { scene: Scene }): ReactNode {
  return (
    <aside className="side-panel" aria-label={t('table.sidePanel')}>
      <h2>{t('table.score')}</h2>
      <ScoreSheet scene={scene} />
      <h2>{t('log.thisRound')}</h2>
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
      <ScoreSheet scene={scene} />
      <div className="stack centered">
        <QrCode text={link} label={t('table.qrCode')} />
        <p>{rich('table.joinWith', { code: <b className="table-code">{formatCode(code)}</b> })}</p>
      </div>
    </aside>
  );
}
