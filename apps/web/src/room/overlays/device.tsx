import { t } from '@kings-corner/messages';
import type { RoomPart } from '@kings-corner/protocol';
import { type ReactNode, useState } from 'react';
import { privateLink, useOpenIdentity } from '../../connection/identity.ts';
import { useConnection } from '../../connection/store.ts';
import { useInviteLink } from '../../invite/invite-link.ts';
import { OfferCode } from '../../person/offer-code.tsx';
import { SeatQuestions } from '../../person/seat-questions.tsx';
import { Button } from '../../ui/button.tsx';
import { CopyLink } from '../../ui/copy-link.tsx';
import { QrCode } from '../../ui/qr-code.tsx';

/** Moves one seat. It is the only way for a guest, or in a browser that refuses cookies. */
function PrivateLink({ room }: { room: RoomPart }): ReactNode {
  const [isShown, setShown] = useState(false);
  const secret = useConnection(({ wanted }) => wanted?.secret ?? '');
  const link = privateLink(useInviteLink(room.code).link, secret);
  return (
    <>
      <p>{t('menu.device.how', { isOwner: room.owner === room.you })}</p>
      <p className="error">{t('menu.device.warning')}</p>
      {isShown ? (
        <>
          <div className="cluster centered">
            <QrCode text={link} label={t('menu.device.qrCode')} />
          </div>
          <CopyLink label={t('menu.device.link')} link={link} />
        </>
      ) : (
        <Button onClick={() => setShown(true)}>{t('menu.device.show')}</Button>
      )}
    </>
  );
}

export function Device({ room }: { room: RoomPart }): ReactNode {
  const isOwn = useOpenIdentity()?.whose === 'own';
  const [isSeatOnly, setSeatOnly] = useState(false);
  if (!isOwn || isSeatOnly) {
    return (
      <>
        <SeatQuestions code={room.code} />
        <PrivateLink room={room} />
      </>
    );
  }
  return (
    <>
      <OfferCode path={`t/${room.code}`} />
      <Button look="link" onClick={() => setSeatOnly(true)}>
        {t('menu.device.seatOnly')}
      </Button>
    </>
  );
}
