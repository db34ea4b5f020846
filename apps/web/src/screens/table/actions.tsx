import { t } from '@kings-corner/messages';
import { isOffered } from '@kings-corner/protocol';
import { judgeAction, UNDO } from '@kings-corner/rules';
import type { ReactNode } from 'react';
import { useElapsed } from '../../base/browser/hooks.ts';
import type { Scene } from '../../base/session/scene.ts';
import { Button, ToolButton } from '../../base/ui/button.tsx';
import { HintButton } from './hint-button.tsx';
import { endTurn, feeForEnding } from './input/turn.ts';
import type { Turn } from './input/use-turn.ts';

const NUDGE_AFTER_MS = 20_000;

interface ActionsProps {
  scene: Scene;
  turn: Turn;
  onNudge?: (member: string) => unknown;
}

/** The middle button is whichever aid fits the moment. */
function Aid({ scene: { room, view, cast }, turn, onNudge }: ActionsProps): ReactNode {
  const { selection, take } = turn;
  const isOverdue = useElapsed(view.turns.length, NUDGE_AFTER_MS) || room.settings.slow;
  const player = view.turn === null ? undefined : room.seats[view.turn];
  if (selection && 'from' in selection) {
    return (
      <ToolButton
        icon="spread"
        label={t('table.spread')}
        onClick={() => take({ selection, spread: selection.from })}
      />
    );
  }
  if (onNudge && isOverdue && player && isOffered(room, 'nudge', { member: player.id })) {
    return <ToolButton icon="bell" label={t('table.nudge')} onClick={() => onNudge(player.id)} />;
  }
  return turn.situation.hasHelp && <HintButton turn={turn} cast={cast} />;
}

export function Actions(props: ActionsProps): ReactNode {
  const { scene, turn } = props;
  const { mayMove } = turn.situation;
  const fee = mayMove ? feeForEnding(scene.view) : 0;
  return (
    <div className="actions">
      <ToolButton
        icon="undo"
        label={t('table.undo')}
        disabled={!mayMove || judgeAction(scene.view, UNDO) !== null}
        onClick={() => turn.take({ action: UNDO })}
      />
      <Aid {...props} />
      <Button
        look="main"
        disabled={!mayMove}
        aria-description={fee > 0 ? t('table.passCosts', { fee }) : undefined}
        onClick={() => turn.take(endTurn(turn.situation, turn))}
      >
        <span>{t('table.endTurn')}</span>
        {fee > 0 && <small aria-hidden="true">{t('table.fee', { fee })}</small>}
      </Button>
    </div>
  );
}
