import { t } from '@kings-corner/messages';
import type { IllegalMove, InvalidRecord } from '@kings-corner/rules/records';
import type { ReactNode } from 'react';

/** Null for a file that could not be read at all. */
export type Failure = IllegalMove | InvalidRecord | null;

function faultText(failure: Failure): string {
  if (!failure) return t('review.unreadable');
  const fault = t(`records.${failure.fault.code}`, failure.fault);
  return 'move' in failure ? t('review.atMove', { ...failure, fault }) : fault;
}

/** A plain sentence, and under it the detail, for someone who can mend the file. */
export function Damage({ text, failure }: { text: string; failure: Failure }): ReactNode {
  return (
    <div className="panel paper" role="alert">
      <p className="error">{text}</p>
      <small className="muted">{t('review.detail', { fault: faultText(failure) })}</small>
    </div>
  );
}
