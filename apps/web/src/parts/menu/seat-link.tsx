import { t } from '@kings-corner/messages';
import type { RoomPart } from '@kings-corner/protocol';
import { type ReactNode, useState } from 'react';
import { seatLink } from '../../base/session/opening.ts';
import { useRoom } from '../../base/session/room.ts';
import { Button } from '../../base/ui/button.tsx';
import { CopyLink } from '../../base/ui/copy-link.tsx';
import { QrCode } from '../../base/ui/qr-code.tsx';
import { useInviteLink } from '../invite/invite-link.ts';
import { EndLinks } from '../people/end-links.tsx';

/** Opens this one seat on any device. The server keeps only its hash, so each showing makes another. */
export function SeatLink({ room }: { room: RoomPart }): ReactNode {
  const client = useRoom();
  const [secret, setSecret] = useState<string | null>(null);
  const invite = useInviteLink(room.code).link;
  const link = secret && seatLink(invite, secret);

  async function show(): Promise<void> {
    const answer = await client.request('seatLink', {});
    if (answer?.ok) setSecret(answer.secret ?? null);
    else client.report(answer?.code ?? 'offline');
  }

  return (
    <>
      <p>{t('menu.seatLink.how', { isOwner: room.owner === room.you })}</p>
      <p className="error">{t('menu.device.warning')}</p>
      {link ? (
        <>
          <div className="cluster centered">
            <QrCode text={link} label={t('menu.seatLink.qrCode')} />
          </div>
          <CopyLink label={t('menu.seatLink.link')} link={link} />
        </>
      ) : (
        <Button onClick={show}>{t('menu.seatLink.show')}</Button>
      )}
      {room.you && (
        <div className="menu">
          <EndLinks room={room} member={room.you} onEnded={() => setSecret(null)} />
        </div>
      )}
    </>
  );
}
