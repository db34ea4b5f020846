import { t } from '@kings-corner/messages';
import type { ReactNode } from 'react';
import { Button } from '../../base/ui/button.tsx';
import { CopyLink } from '../../base/ui/copy-link.tsx';

interface SendLinkProps {
  title: string;
  label: string;
  link: string;
  look: 'main' | 'plain';
}

/** A link to copy, and to share where the device can. */
export function SendLink({ title, label, link, look }: SendLinkProps): ReactNode {
  // `share` rejects when the person cancels it, which is no fault.
  const share = (): unknown => navigator.share({ title, url: link }).catch(() => {});
  const canShare = 'share' in navigator;
  return (
    <>
      {canShare && (
        <Button look={look} onClick={share}>
          {t('invite.share')}
        </Button>
      )}
      <CopyLink label={label} link={link} look={canShare ? 'plain' : look} />
    </>
  );
}
