import { t } from '@kings-corner/messages';
import { isCorner, type Layout, type Move } from '@kings-corner/rules';
import type { ReactNode } from 'react';
import { CardSymbol } from '../../base/cards/card.tsx';
import { Crown } from '../../base/cards/emblems.tsx';
import { Icon } from '../../base/ui/icon.tsx';

function Target({ layout, move }: { layout: Layout; move: Move }): ReactNode {
  const face = layout[move.to].at(move.kind === 'slip' ? 0 : -1);
  if (face) return <CardSymbol card={face} />;
  return isCorner(move.to) ? (
    <span className="corner-symbol">
      <Crown />
    </span>
  ) : (
    <span className="gap-symbol">{t('log.short.gap')}</span>
  );
}

/** A move as card symbols, for the eye alone. A pile shows its base and its top. */
export function MoveSymbols({ layout, move }: { layout: Layout; move: Move }): ReactNode {
  const [base, ...rest] = move.kind === 'pile' ? layout[move.from] : [move.face];
  const top = rest.at(-1);
  return (
    <span className="symbols" aria-hidden="true">
      {base && <CardSymbol card={base} />}
      {top && <CardSymbol card={top} />}
      {move.kind === 'slip' ? <small>{t('log.short.under')}</small> : <Icon name="arrow" />}
      <Target layout={layout} move={move} />
    </span>
  );
}
