import { t } from '@kings-corner/messages';
import { type ReactNode, useEffect, useState } from 'react';
import { replaceHash, useHash } from '../../../base/browser/hash.ts';
import { Button } from '../../../base/ui/button.tsx';
import { Waiting } from '../../../base/ui/waiting.tsx';
import { parseChallenge } from '../../../parts/challenge/link.ts';
import { HomeLink, MessagePage } from '../../../parts/frame/message-page.tsx';
import { acceptChallenge } from '../../../parts/local/engine/deals.ts';

function Accepted({ link, children }: { link: string; children: ReactNode }): ReactNode {
  /** The link of the challenge that the device holds. */
  const [held, setHeld] = useState<string>();
  useEffect(() => void acceptChallenge(link).then(setHeld), [link]);
  if (held === undefined) return <Waiting text={t('ui.loading')} />;
  if (held === link) return children;

  return (
    <MessagePage title={t('challenge.underWay')}>
      <Button look="main" onClick={() => replaceHash(held)}>
        {t('challenge.carryOn')}
      </Button>
      <Button onClick={() => acceptChallenge(link, { isSure: true }).then(setHeld)}>
        {t('challenge.replace')}
      </Button>
    </MessagePage>
  );
}

/** Deals the challenge that the address holds, and then shows its table. */
export function ChallengeGate({ children }: { children: ReactNode }): ReactNode {
  const link = useHash();
  if (parseChallenge(link)) {
    return (
      <Accepted key={link} link={link}>
        {children}
      </Accepted>
    );
  }
  return (
    <MessagePage title={t('challenge.broken')}>
      <p role="alert">{t('challenge.brokenText')}</p>
      <HomeLink />
    </MessagePage>
  );
}
