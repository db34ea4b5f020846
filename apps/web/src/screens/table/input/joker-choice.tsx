import { t } from '@kings-corner/messages';
import { colorOf, formatAction, type Move, rankOf } from '@kings-corner/rules';
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import { PlayingCard } from '../../../base/cards/card.tsx';
import { Dialog } from '../../../base/ui/dialog.tsx';
import { cardName } from '../../../base/words/cards.ts';
import './joker-choice.css';

/** The choices wrap into rows of any length, so up and down find the nearest by where they lie. */
function neighbor(choices: HTMLElement[], from: HTMLElement, key: string): HTMLElement | undefined {
  const index = choices.indexOf(from);
  const inColumn = (rows: HTMLElement[]): HTMLElement | undefined => {
    const away = ({ offsetLeft, offsetTop }: HTMLElement): number =>
      Math.hypot(offsetLeft - from.offsetLeft, offsetTop - from.offsetTop);
    return rows.sort((a, b) => away(a) - away(b))[0];
  };
  const targets: Record<string, HTMLElement | undefined> = {
    ArrowLeft: choices[index - 1],
    ArrowRight: choices[index + 1],
    ArrowUp: inColumn(choices.filter(({ offsetTop }) => offsetTop < from.offsetTop)),
    ArrowDown: inColumn(choices.filter(({ offsetTop }) => offsetTop > from.offsetTop)),
    Home: choices[0],
    End: choices.at(-1),
  };
  return targets[key];
}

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
  const list = useRef<HTMLDivElement>(null);
  const buttons = (): HTMLElement[] => [...(list.current?.querySelectorAll('button') ?? [])];
  // The dialog puts the focus on its heading, where arrow keys would do nothing.
  useEffect(() => list.current?.querySelector('button')?.focus(), []);

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const next = neighbor(buttons(), event.currentTarget, event.key);
    if (next) event.preventDefault();
    next?.focus();
  }

  return (
    <Dialog title={t('table.joker.title')} onClose={onClose}>
      <p className="muted">{t('table.joker.text')}</p>
      <div ref={list} className="joker-faces">
        {inOrder.map((move) => (
          <button
            key={formatAction(move)}
            type="button"
            onKeyDown={onKeyDown}
            onClick={() => onChoose(move)}
          >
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
