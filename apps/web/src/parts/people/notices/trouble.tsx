import { t } from '@kings-corner/messages';
import type { ReactNode } from 'react';
import { Notice } from '../../../base/ui/notice.tsx';
import { SignInButton, useOutage, useTroubleText } from '../../frame/outage.tsx';

/** The table's form of the banner, which would cover the seats. */
export function TroubleNotice(): ReactNode {
  const outage = useOutage();
  const trouble = useTroubleText();
  const text = outage ? t(`ui.outage.${outage}`) : trouble;
  return (
    text && (
      <Notice text={text} isUrgent>
        {outage === 'signedOut' && <SignInButton />}
      </Notice>
    )
  );
}
