import { t } from '@kings-corner/messages';
import type { RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { Button } from '../../base/ui/button.tsx';
import { CopyLink } from '../../base/ui/copy-link.tsx';
import { roomName } from '../../base/words/people.ts';

interface SendLinkProps {
  room: RoomPart;
  label: string;
  link: string;
  look: 'main' | 'plain';
}

/** A link to copy, and to share where the device can. */
export function SendLink({ room, label, link, look }: SendLinkProps): ReactNode {
  // `share` rejects when the person cancels it, which is no fault.
  const share = (): unknown =>
    navigator.share({ title: roomName(room), url: link }).catch(() => {});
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
