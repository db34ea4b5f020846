import { t } from '@kings-corner/messages';
import type { ReactNode } from 'react';
import { useElapsed } from '../browser/hooks.ts';
import { useConnection } from '../connection/store.ts';
import { troubleText } from '../words/troubles.ts';

const TROUBLE_MS = 7000;
/** A break shorter than this is not worth a word. */
const BREAK_MS = 800;

/** What has just gone wrong, or that the page is reconnecting. */
export function useTroubleText(): string | null {
  const trouble = useConnection((state) => state.trouble);
  const isCut = useConnection(
    ({ status, known, refused }) => status !== 'open' && known !== null && !refused,
  );
  const isOld = useElapsed(trouble, TROUBLE_MS);
  if (useElapsed(isCut, BREAK_MS) && isCut) return t('troubles.reconnecting');
  return trouble && !isOld ? troubleText(trouble.code) : null;
}

export function Banner({ text }: { text: string | null }): ReactNode {
  return <div aria-live="assertive">{text && <p className="banner">{text}</p>}</div>;
}
