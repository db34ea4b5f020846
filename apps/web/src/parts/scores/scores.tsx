import { t } from '@kings-corner/messages';
import type { ReactNode } from 'react';
import type { Scene } from '../../base/session/scene.ts';
import { Printout } from '../print/printout.tsx';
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
  const printout = (
    <Printout title={t('print.scoreSheet')}>
      <ScoreSheet scene={scene} isOnPaper />
    </Printout>
  );
  if (!game.result) {
    return (
      <>
        <ScoreSheet scene={scene} />
        <div className="cluster centered">{printout}</div>
      </>
    );
  }
  return (
    <>
      <RoundAccount scene={scene} result={game.result} />
      {view.pot > 0 && (
        <p>{t('results.potLeft', { pot: view.pot, isOver: game.winners !== null })}</p>
      )}
      <ScoreSheet scene={scene} />
      <div className="cluster centered">
        {printout}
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
