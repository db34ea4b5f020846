import { formatCode } from '@kings-corner/protocol';
import { memo, type ReactNode } from 'react';
import type { Scene } from '../connection/scene.ts';
import { useInviteLink } from '../invite/invite-link.ts';
import { ScoreSheet } from '../results/score-sheet.tsx';
import { Chat } from '../talk/chat.tsx';
import { QrCode } from '../ui/qr-code.tsx';
import { Log } from './log.tsx';

export const SidePanel = memo(function SidePanel({ scene }: { scene: Scene }): ReactNode {
  return (
    <aside className="side-panel" aria-label="Scores and talk">
      <h2>Score</h2>
      <ScoreSheet scene={scene} />
      <h2>This round</h2>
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
    <aside className="side-panel shared-panel" aria-label="Scores and invite">
      <ScoreSheet scene={scene} />
      <div className="stack centered">
        <QrCode text={link} label="QR code of the invite link" />
        <p>
          Join with the code <b className="table-code">{formatCode(code)}</b>
        </p>
      </div>
    </aside>
  );
}
