import { t } from '@kings-corner/messages';
import { type ReactNode, useRef, useState } from 'react';
import { BASE, CONFIG } from '../browser/page.ts';
import { reachOf, sharedBase } from '../invite/addresses.ts';
import { usePreferences } from '../memory/preferences.ts';
import { Button } from '../ui/button.tsx';
import { copyFrom } from '../ui/copy-link.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import { Notice } from '../ui/notice.tsx';
import { useDays } from './days.ts';
import { shareText } from './share-text.ts';
import { Streak } from './streak.tsx';

function ShareSheet({ date, onClose }: { date: string; onClose: () => void }): ReactNode {
  const base = sharedBase(CONFIG, BASE.href, usePreferences().inviteBase);
  const link = reachOf(base) === 'this-device' ? null : `${base}play/today`;
  const text = shareText(useDays(), date, link);
  const field = useRef<HTMLTextAreaElement>(null);
  const [isCopied, setCopied] = useState<boolean | null>(null);
  const copy = async (): Promise<void> =>
    setCopied(field.current && (await copyFrom(field.current)));
  const canSend = 'share' in navigator;
  const footer = (
    <>
      <Button look={canSend ? 'plain' : 'main'} aria-live="polite" onClick={copy}>
        {isCopied ? t('ui.copied') : t('ui.copy')}
      </Button>
      {canSend && (
        // It also rejects when someone only changes their mind.
        <Button look="main" onClick={() => navigator.share({ text }).catch(() => {})}>
          {t('daily.send')}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={t('daily.shareTitle')} footer={footer} onClose={onClose}>
      <textarea
        ref={field}
        className="share-text paper"
        aria-label={t('daily.result')}
        rows={text.split('\n').length + 1}
        value={text}
        readOnly
      />
      {isCopied === false && <p className="error">{t('ui.notCopied')}</p>}
      <p className="muted">{t('daily.tomorrow')}</p>
    </Dialog>
  );
}

/** Shown with the result of a day's deal. */
export function DailyNotice({ date }: { date: string }): ReactNode {
  const [isSharing, setSharing] = useState(false);
  const isFinished = useDays((days) => Boolean(days[date]?.best));
  if (!isFinished) return null;
  return (
    <Notice text={<Streak date={date} />}>
      <Button onClick={() => setSharing(true)}>
        <Icon name="share" />
        {t('daily.share')}
      </Button>
      {isSharing && <ShareSheet date={date} onClose={() => setSharing(false)} />}
    </Notice>
  );
}
