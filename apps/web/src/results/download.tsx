import { t } from '@kings-corner/messages';
import type { ReactNode } from 'react';
import { gameUrl } from '../connection/records.ts';

/** A link to the record of a game's finished rounds, or of one of them. */
export function Download({
  code,
  game,
  round,
}: {
  code: string;
  game: number;
  round?: number;
}): ReactNode {
  const file = `kings-corner-game-${game}${round ? `-round-${round}` : ''}.json`;
  return (
    <a data-look="link" href={gameUrl(code, game, round)} download={file}>
      {t(round ? 'results.downloadRound' : 'results.downloadGame')}
    </a>
  );
}
