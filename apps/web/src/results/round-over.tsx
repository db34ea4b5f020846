import { type RoundResult, seatOnTurn } from '@kings-corner/rules';
import { type ReactNode, useState } from 'react';
import { useElapsed } from '../browser/hooks.ts';
import { Crown } from '../cards/emblems.tsx';
import { gameUrl } from '../connection/records.ts';
import { ClaimNotice } from '../room/claim-notice.tsx';
import { showReview } from '../room/sheet.ts';
import type { Scene } from '../table/scene.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { counted } from '../words/grammar.ts';
import { gameHeadline, roundHeadline } from '../words/results.ts';
import { Confetti } from './confetti.tsx';
import { NextStep } from './next-step.tsx';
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
  const file = `kings-corner-game-${game.number}`;
  return (
    <>
      <ClaimNotice room={room} />
      {game.winners && (
        <div className="crowning">
          <Confetti />
          <Crown />
          <p>{roundHeadline(cast, result)} in the last round.</p>
        </div>
      )}
      {view.seat !== null && !hadTurn && (
        <p>
          The round was over before your first turn. That is the luck of the deal, and nothing you
          did.
        </p>
      )}
      <RoundAccount scene={scene} result={result} />
      {view.pot > 0 && (
        <p>
          The pot of {counted(view.pot, 'chip')}{' '}
          {game.winners ? 'goes to nobody' : 'stays for the next round'}.
        </p>
      )}
      <ScoreSheet scene={scene} />
      <div className="cluster centred">
        <Button
          look="link"
          onClick={() => showReview({ game: game.number, round: game.round, seat: view.seat })}
        >
          Review this round
        </Button>
        <a
          data-look="link"
          href={gameUrl(room.code, game.number, game.round)}
          download={`${file}-round-${game.round}.json`}
        >
          Download round
        </a>
        <a data-look="link" href={gameUrl(room.code, game.number)} download={`${file}.json`}>
          Download game
        </a>
      </div>
    </>
  );
}

export function RoundOver({ scene, result }: RoundOverProps): ReactNode {
  const { game, cast } = scene;
  const [choice, setChoice] = useState<boolean | null>(null);
  const hasLingered = useElapsed(null, LINGER_MS);
  const title = game.winners
    ? gameHeadline(cast, game.winners)
    : `Round ${game.round}: ${roundHeadline(cast, result)}`;
  return (
    <div className="actions">
      <Button className="lead" look="main" onClick={() => setChoice(true)}>
        See the scores
      </Button>
      {(choice ?? hasLingered) && (
        <Dialog
          title={title}
          size="large"
          onClose={() => setChoice(false)}
          footer={<NextStep scene={scene} />}
        >
          <Summary scene={scene} result={result} />
        </Dialog>
      )}
    </div>
  );
}
