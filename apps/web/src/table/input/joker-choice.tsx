import { t } from '@kings-corner/messages';
import { colorOf, formatAction, type Move, rankOf } from '@kings-corner/rules';
import type { ReactNode } from 'react';
import { PlayingCard } from '../../cards/card.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { cardName } from '../../words/cards.ts';

interface JokerChoiceProps {
  choices: readonly Move[];
  onChoose: (move: Move) => void;
  onClose: () => void;
}

export function JokerChoice({ choices, onChoose, onClose }: JokerChoiceProps): ReactNode {
  const inOrder = choices
    .filter((move) => move.kind !== 'pile')
    .sort(
      (a, b) => colorOf(b.face).localeCompare(colorOf(a.face)) || rankOf(b.face) - rankOf(a.face),
    );
  const maySlip = choices.some(({ kind }) => kind === 'slip');
  return (
    <Dialog title={t('table.joker.title')} onClose={onClose}>
      <p className="muted">{t('table.joker.text')}</p>
      <div className="joker-faces">
        {inOrder.map((move) => (
          <button key={formatAction(move)} type="button" onClick={() => onChoose(move)}>
            <PlayingCard card={move.face} />
            <span className="spoken">{cardName(move.face)} </span>
            {maySlip && (
              <small>{t(move.kind === 'slip' ? 'table.joker.under' : 'table.joker.onTop')}</small>
            )}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
