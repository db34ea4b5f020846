import { t } from '@kings-corner/messages';
import { type ReactNode, useRef, useState } from 'react';
import { Button } from '../../../base/ui/button.tsx';
import { copyFrom } from '../../../base/ui/copy-link.tsx';
import { Dialog } from '../../../base/ui/dialog.tsx';
import { ErrorLine } from '../../../base/ui/fields.tsx';
import { Icon } from '../../../base/ui/icon.tsx';
import { Notice } from '../../../base/ui/notice.tsx';
import { CalendarButton } from '../../../parts/daily/calendar-button.tsx';
import { useDays } from '../../../parts/daily/days.ts';
import { pathOfDay } from '../../../parts/daily/link.ts';
import { Streak } from '../../../parts/daily/streak.tsx';
import { reachOf } from '../../../parts/invite/addresses.ts';
import { useSharedBase } from '../../../parts/invite/invite-link.ts';
import { shareText } from './share-text.ts';

function ShareSheet({ date, onClose }: { date: string; onClose: () => void }): ReactNode {
  const base = useSharedBase();
  const link = reachOf(base) === 'this-device' ? null : base + pathOfDay(date);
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
      <ErrorLine text={isCopied === false && t('ui.notCopied')} />
      <p className="muted">{t('daily.tomorrow')}</p>
      <p className="muted">{t('daily.chosen')}</p>
    </Dialog>
  );
}

/** Shown with the result of a day's deal. */
export function DailyNotice({ date }: { date: string }): ReactNode {
  const [isSharing, setSharing] = useState(false);
  const day = useDays()[date];
  if (!day?.best) return null;
  return (
    <Notice text={day.utcOffset === null ? t('daily.late') : <Streak />}>
      <CalendarButton />
      <Button onClick={() => setSharing(true)}>
        <Icon name="share" />
        {t('daily.share')}
      </Button>
      {isSharing && <ShareSheet date={date} onClose={() => setSharing(false)} />}
    </Notice>
  );
}
