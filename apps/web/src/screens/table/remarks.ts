import { paragraph, t } from '@kings-corner/messages';
import { colorOf, rankOf } from '@kings-corner/rules';
import { cardNoun, kindNoun } from '../../base/words/cards.ts';
import { destination } from '../../base/words/log.ts';
import type { Remark, Situation } from './input/turn.ts';

const EXPLANATIONS: readonly Remark['code'][] = [
  'hint',
  'thinking',
  'stock',
  'pot',
  'gap',
  'corner',
];

export function isRefusal({ code }: Remark): boolean {
  return !EXPLANATIONS.includes(code);
}

export function remarkText({ view, hasHelp }: Situation, remark: Remark): string {
  switch (remark.code) {
    case 'needs':
    case 'covered':
    case 'pileNeeds':
    case 'wholePile': {
      const [rank, color] = [rankOf(remark.face), colorOf(remark.face)];
      const needed = kindNoun(rank + 1, color === 'r' ? 'b' : 'r');
      return t(`moves.${remark.code}`, { kind: kindNoun(rank, color), needed });
    }
    case 'mustPlay': {
      const card = cardNoun(remark.move.face);
      return hasHelp
        ? t('moves.mustPlayThere', { card, ...destination(view.layout, remark.move) })
        : t('moves.mustPlay', { card });
    }
    case 'playOut':
      return paragraph(
        t('moves.playOut'),
        t('table.anyway.text', { card: cardNoun(remark.move.face) }),
      );
    case 'hint':
      return paragraph(remark.what, remark.why);
    case 'stock':
      return view.stockSize === 0 ? t('moves.stock.empty') : t(`moves.stock.${view.rules.draw}`);
    case 'pot':
      return t('moves.pot', { pot: view.pot });
    default:
      return t(`moves.${remark.code}`);
  }
}
