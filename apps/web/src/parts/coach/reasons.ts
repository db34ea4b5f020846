// The coach's reasons in words. `name` is the next player, who is always an opponent.
import type { Mistake, Reason } from '@kings-corner/bots/learned';
import { type Noun, t } from '@kings-corner/messages';
import { colorOf, type Natural, rankOf } from '@kings-corner/rules';
import { cardNoun, kindNoun } from '../../base/words/cards.ts';

function blocked(card: Natural): { card: Noun; kind: Noun } {
  const kind = kindNoun(rankOf(card) - 1, colorOf(card) === 'r' ? 'b' : 'r');
  return { card: cardNoun(card), kind };
}

/** Why to follow a hint. */
export function reasonText(reason: Reason, name: string): string {
  switch (reason.code) {
    case 'blocks':
      return t('coach.why.blocks', { ...blocked(reason.card), name });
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

/** What a turn did, and what came of it. */
export function mistakeText(mistake: Mistake, name: string): string {
  switch (mistake.code) {
    case 'blocks':
      return t('coach.did.blocks', { ...blocked(mistake.card), name });
    case 'costly':
      return t('coach.did.costly', { card: cardNoun(mistake.card), amount: mistake.amount });
    case 'needsGap':
      return t('coach.did.needsGap', { card: cardNoun(mistake.card) });
    case 'sheds':
      return t('coach.did.sheds', { count: mistake.count });
    case 'fillsGap':
    case 'takesPileMove':
    case 'opensLess':
      return t(`coach.did.${mistake.code}`, { name });
    default:
      return t(`coach.did.${mistake.code}`);
  }
}
