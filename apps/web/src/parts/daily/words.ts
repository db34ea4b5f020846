import { t } from '@kings-corner/messages';
import type { Finish } from '@kings-corner/protocol';
import { dateText } from '../../base/words/language.ts';
import { noonOf } from './dates.ts';

export function dayText(date: string): string {
  return dateText(noonOf(date), { dateStyle: 'long', calendar: 'gregory' });
}

export function outcomeText({ won, attempt, cardsLeft }: Finish): string {
  return won ? t('daily.won', { attempt }) : t('daily.lost', { cardsLeft });
}
