import { paragraph, t } from '@kings-corner/messages';
import { END } from '@kings-corner/rules';
import type { ReactNode } from 'react';
import { Confirm } from '../../base/ui/confirm.tsx';
import { cardNoun } from '../../base/words/cards.ts';
import { Spread } from '../../parts/board/spread.tsx';
import { JokerChoice } from './input/joker-choice.tsx';
import { feeForEnding } from './input/turn.ts';
import type { Turn } from './input/use-turn.ts';

export function TurnDialogs({ turn }: { turn: Turn }): ReactNode {
  const { choices, overlooked, spread, selection, situation, take } = turn;
  const fee = feeForEnding(situation.view);
  const close = (): unknown => take({ selection });
  if (choices) {
    return (
      <JokerChoice choices={choices} onChoose={(action) => take({ action })} onClose={close} />
    );
  }
  if (overlooked) {
    return (
      <Confirm
        title={t('table.anyway.title')}
        text={paragraph(
          t('table.anyway.text', { card: cardNoun(overlooked) }),
          fee > 0 && t('table.passCosts', { fee }),
        )}
        no={t('table.anyway.no')}
        yes={t('table.anyway.yes')}
        onYes={() => take({ action: END })}
        onClose={close}
      />
    );
  }
  return spread && <Spread layout={situation.view.layout} place={spread} onClose={close} />;
}
