import { t } from '@kings-corner/messages';
import type { ReactNode } from 'react';
import type { Scene } from '../../base/session/scene.ts';
import { Download } from './download.tsx';
import { RoundAccount } from './round-account.tsx';
import { ScoreSheet } from './score-sheet.tsx';

interface ScoresProps {
  scene: Scene;
  /** In place of the links to the server's records. */
  downloads?: ReactNode;
}

/** The score sheet, and once a round is over, the account of it. */
export function Scores({ scene, downloads }: ScoresProps): ReactNode {
  const { room, game, view } = scene;
  const source = { code: room.code, game: game.number };
  if (!game.result) return <ScoreSheet scene={scene} />;
  return (
    <>
      <RoundAccount scene={scene} result={game.result} />
      {view.pot > 0 && (
        <p>{t('results.potLeft', { pot: view.pot, isOver: game.winners !== null })}</p>
      )}
      <ScoreSheet scene={scene} />
      <div className="cluster centered">
        {downloads ?? (
          <>
            <Download source={source} game={game.number} round={game.round} />
            <Download source={source} game={game.number} />
          </>
        )}
      </div>
    </>
  );
}
