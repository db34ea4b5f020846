import { t } from '@kings-corner/messages';
import { useEffect, useRef } from 'react';
import { useTitle } from '../../base/browser/hooks.ts';
import { isOwnTurn, type Scene } from '../../base/session/scene.ts';
import { roomName } from '../../base/words/people.ts';
import { alertPlayer, playExtra } from '../../parts/frame/alerts.ts';
import { soundsOf } from './sounds.ts';

/** Everything that reaches a player who is not looking at the cards. */
export function Alerts({ scene }: { scene: Scene }): null {
  const { room, game, view } = scene;
  const isMine = isOwnTurn(view) && !game.paused;
  const was = useRef<Scene | null>(null);

  useTitle(isMine ? t('table.yourTurnTitle') : roomName(room));

  useEffect(() => {
    if (isMine) alertPlayer();
  }, [isMine]);

  useEffect(() => {
    for (const sound of soundsOf(was.current, scene)) playExtra(sound);
    was.current = scene;
  }, [scene]);

  return null;
}
