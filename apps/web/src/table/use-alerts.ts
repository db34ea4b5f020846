import { t } from '@kings-corner/messages';
import { useEffect } from 'react';
import { useTitle } from '../browser/hooks.ts';
import { isOwnTurn, type Scene } from '../connection/scene.ts';
import { alertPlayer, playExtra } from '../frame/alerts.ts';
import { roomName } from '../words/people.ts';

/** Everything that reaches a player who is not looking at the cards. */
export function useAlerts({ room, game, view }: Scene): void {
  const isMine = isOwnTurn(view) && !game.paused;
  const movesMade = view.turns.reduce((total, { moves }) => total + moves.length, 0);
  const isWon = game.winners !== null;

  useTitle(isMine ? t('table.yourTurnTitle') : roomName(room));

  useEffect(() => {
    if (isMine) alertPlayer();
  }, [isMine]);

  useEffect(() => {
    if (movesMade > 0) playExtra('card');
  }, [movesMade]);

  useEffect(() => {
    if (isWon) playExtra('win');
  }, [isWon]);
}
