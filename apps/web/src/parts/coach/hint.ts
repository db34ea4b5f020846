import type { Advice } from '@kings-corner/bots/learned';
import { t } from '@kings-corner/messages';
import { itemAt, nextSeat, type View } from '@kings-corner/rules';
import { cardNoun, placeNoun } from '../../base/words/cards.ts';
import { needMessages } from '../../base/words/language.ts';
import { destination } from '../../base/words/log.ts';
import type { Cast } from '../../base/words/people.ts';
import { reasonText } from './reasons.ts';

export interface WordedHint {
  readonly action: Advice['action'];
  readonly what: string;
  readonly why: string;
}

const fetchLearned = () => import('@kings-corner/bots/learned');

export function actionText({ layout }: View, action: Advice['action']): string {
  if (action.kind === 'end') return t('coach.hint.end');
  const where = destination(layout, action);
  return action.kind === 'pile'
    ? t('coach.hint.pile', { pile: placeNoun(action.from), ...where })
    : t('coach.hint.card', { card: cardNoun(action.face), ...where });
}

/** Fetches ahead what hints need in an outage. The weights only where no service worker can store them. */
export async function prepareCoach(): Promise<void> {
  await Promise.all([needMessages('whole'), isSecureContext || fetchLearned()]);
}

export async function hintFor(view: View, isEasy: boolean, { names }: Cast): Promise<WordedHint> {
  const [{ advise }] = await Promise.all([fetchLearned(), needMessages('whole')]);
  const { action, reason } = advise(view, { neverHolds: isEasy });
  const opponent = itemAt(names, nextSeat(view) ?? 0);
  return { action, what: actionText(view, action), why: reasonText(reason, opponent) };
}
