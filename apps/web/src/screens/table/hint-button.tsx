import { t } from '@kings-corner/messages';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { ToolButton } from '../../base/ui/button.tsx';
import type { Cast } from '../../base/words/people.ts';
import type { Remark } from './input/turn.ts';
import type { Turn } from './input/use-turn.ts';

const fetchCoach = () => import('../../parts/coach/hint.ts');

/** Any touch or change of position ends the `thinking` remark, and so a late hint is never shown. */
export function HintButton({ turn, cast }: { turn: Turn; cast: Cast }): ReactNode {
  const { remark, situation, take } = turn;
  const isThinking = remark?.code === 'thinking';
  const show = useEffectEvent((answer: Remark) => take({ remark: answer }));
  const ask = useEffectEvent(async (): Promise<Remark> => {
    try {
      const { hintFor } = await fetchCoach();
      return { code: 'hint', ...(await hintFor(situation.view, situation.isEasy, cast)) };
    } catch {
      return { code: 'noHint' };
    }
  });

  useEffect(() => {
    // If this fails, a press tries again and says so.
    fetchCoach()
      .then((coach) => coach.prepareCoach())
      .catch(() => {});
  }, []);
  useEffect(() => {
    if (!isThinking) return undefined;
    let isWanted = true;
    void ask().then((answer) => isWanted && show(answer));
    return () => {
      isWanted = false;
    };
  }, [isThinking]);

  return (
    <ToolButton
      icon="hint"
      label={t('table.hint')}
      disabled={!situation.mayMove}
      onClick={() => take({ remark: { code: 'thinking' } })}
    />
  );
}
