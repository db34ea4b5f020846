import { t } from '@kings-corner/messages';
import type { ReactNode } from 'react';
import { codeInAddress } from '../../base/browser/route.ts';
import type { Trouble } from '../../base/session/room.ts';
import { Button } from '../../base/ui/button.tsx';
import { onDemand } from '../../base/ui/on-demand.tsx';
import { troubleText } from '../../base/words/troubles.ts';
import { HomeLink, MessagePage } from '../../parts/frame/message-page.tsx';

const JoinByCode = onDemand(
  async () => (await import('../../parts/person/join-by-code.tsx')).JoinByCode,
  'door',
);

function explanation(code: Trouble): [title: string, text: string] {
  switch (code) {
    case 'unknown-table':
    case 'unreadable-table':
    case 'wrong-protocol':
      return [t(`door.refused.${code}.title`), t(`door.refused.${code}.text`)];
    default:
      return [
        t('door.refused.other.title'),
        t('door.refused.other.text', { reason: troubleText(code) }),
      ];
  }
}

/** Why a link opens no table, and what to do about it. */
export function Refused({ code }: { code: Trouble }): ReactNode {
  const [title, text] = explanation(code);
  return (
    <MessagePage title={title}>
      <p>{text}</p>
      {code === 'unknown-table' ? (
        <div className="panel">
          <JoinByCode initial={codeInAddress()} />
        </div>
      ) : (
        <Button look="main" onClick={() => location.reload()}>
          {t('door.tryAgain')}
        </Button>
      )}
      <HomeLink />
    </MessagePage>
  );
}
