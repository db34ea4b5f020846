import { hint } from '@kings-corner/bots';
import { t } from '@kings-corner/messages';
import { itemAt, judgeAction, UNDO } from '@kings-corner/rules';
import type { ReactNode } from 'react';
import { useElapsed } from '../browser/hooks.ts';
import type { Scene } from '../connection/scene.ts';
import { nudge } from '../talk/talk.ts';
import { Button } from '../ui/button.tsx';
import { endTurn } from './input/turn.ts';
import type { Turn } from './input/use-turn.ts';

const NUDGE_AFTER_MS = 20_000;

interface ActionsProps {
  scene: Scene;
  turn: Turn;
}

/** The middle button is whichever aid fits the moment. */
function Aid({ scene: { room, view }, turn }: ActionsProps): ReactNode {
  const { selection, take } = turn;
  const { mayMove, hasHelp } = turn.situation;
  const isSlow = useElapsed(view.turns.length, NUDGE_AFTER_MS);
  const player = view.turn === null ? null : itemAt(room.seats, view.turn);
  if (selection && 'from' in selection) {
    return (
      <Button onClick={() => take({ selection, spread: selection.from })}>
        {t('table.spread')}
      </Button>
    );
  }
  if (isSlow && player && player.id !== room.you && !player.bot && player.present) {
    return <Button onClick={() => nudge(player.id)}>{t('table.nudge')}</Button>;
  }
  return (
    hasHelp && (
      <Button
        disabled={!mayMove}
        onClick={() => take({ remark: { code: 'hint', action: hint(view) } })}
      >
        {t('table.hint')}
      </Button>
    )
  );
}

export function Actions(props: ActionsProps): ReactNode {
  const { scene, turn } = props;
  const { mayMove } = turn.situation;
  return (
    <div className="actions">
      <Button
        disabled={!mayMove || judgeAction(scene.view, UNDO) !== null}
        onClick={() => turn.take({ action: UNDO })}
      >
        {t('table.undo')}
      </Button>
      <Aid {...props} />
      <Button
        className="lead"
        look={turn.selection ? 'plain' : 'main'}
        disabled={!mayMove}
        onClick={() => turn.take(endTurn(turn.situation))}
      >
        {t('table.endTurn')}
      </Button>
    </div>
  );
}
