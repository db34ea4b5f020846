import type { Reason } from '@kings-corner/bots/learned';
import { t } from '@kings-corner/messages';
import { colorOf, rankOf } from '@kings-corner/rules';
import { cardNoun, kindNoun } from '../../base/words/cards.ts';

/** One sentence, which suits a hint and a review alike. */
export function reasonText(reason: Reason): string {
  switch (reason.code) {
    case 'blocks': {
      const { card } = reason;
      const kind = kindNoun(rankOf(card) - 1, colorOf(card) === 'r' ? 'b' : 'r');
      return t('coach.why.blocks', { card: cardNoun(card), kind });
    }
    case 'costly':
      return t('coach.why.costly', { card: cardNoun(reason.card), amount: reason.amount });
    case 'needsGap':
    case 'leadsOn':
      return t(`coach.why.${reason.code}`, { card: cardNoun(reason.card) });
    case 'sheds':
      return t('coach.why.sheds', { count: reason.count });
    default:
      return t(`coach.why.${reason.code}`);
  }
}
