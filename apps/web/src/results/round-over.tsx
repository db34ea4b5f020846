import { paragraph, t } from '@kings-corner/messages';
import { type RoundResult, seatOnTurn } from '@kings-corner/rules';
import { type ReactNode, useEffect, useState } from 'react';
import { Crown } from '../cards/emblems.tsx';
import type { Scene } from '../connection/scene.ts';
import { showReview } from '../frame/overlay.ts';
import { NextStep } from '../people/next-step.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { gameHeadline, roundEnding, roundTitle, roundVerdict } from '../words/results.ts';
import { Confetti } from './confetti.tsx';
import { Download } from './download.tsx';
import { RoundAccount } from './round-account.tsx';
import { ScoreSheet } from './score-sheet.tsx';

/** How long the last moves stay in view before the scores come up. */
const LINGER_MS = 2500;

interface RoundOverProps {
  scene: Scene;
  result: RoundResult;
}

function Summary({ scene, result }: RoundOverProps): ReactNode {
  const { room, game, view, cast } = scene;
  const hadTurn = view.turns.some(
    (_, turn) => seatOnTurn(view.seating, view.dealer, turn) === view.seat,
  );
  return (
    <>
      <div className="verdict">
        {game.winners && (
          <>
            <Confetti />
            <Crown />
          </>
        )}
        <p>
          {game.winners
            ? paragraph(roundEnding(cast, result), t('results.gameOver'))
            : roundVerdict(cast, result)}
        </p>
        <Button
          look="link"
          onClick={() => showReview({ game: game.number, round: game.round, seat: view.seat })}
        >
          {t('results.review')}
        </Button>
      </div>
      {view.seat !== null && !hadTurn && <p>{t('results.noTurn')}</p>}
      <RoundAccount scene={scene} result={result} />
      {view.pot > 0 && (
        <p>{t('results.potLeft', { pot: view.pot, isOver: game.winners !== null })}</p>
      )}
      <ScoreSheet scene={scene} />
      <div className="cluster centered">
        <Download code={room.code} game={game.number} round={game.round} />
        <Download code={room.code} game={game.number} />
      </div>
    </>
  );
}

export function RoundOver({ scene, result }: RoundOverProps): ReactNode {
  const { game, cast } = scene;
  const [isOpen, setOpen] = useState<boolean | null>(null);
  useEffect(() => {
    // Someone who is typing a message, or reading a sheet, is not interrupted.
    const open = (): void =>
      setOpen((chosen) => chosen ?? !document.querySelector('input:focus, dialog[open]'));
    const timer = setTimeout(open, LINGER_MS);
    return () => clearTimeout(timer);
  }, []);
  const title = game.winners
    ? gameHeadline(cast, game.winners)
    : roundTitle(cast, game.round, result);
  return (
    <div className="actions">
      <Button className="lead" look="main" onClick={() => setOpen(true)}>
        {t(game.winners ? 'results.seeResult' : 'results.seeScores')}
      </Button>
      {isOpen && (
        <Dialog
          title={title}
          size="large"
          onClose={() => setOpen(false)}
          footer={<NextStep scene={scene} />}
        >
          <Summary scene={scene} result={result} />
        </Dialog>
      )}
    </div>
  );
}
