import { t } from '@kings-corner/messages';
import type { RoomPart } from '@kings-corner/protocol';
import { type ReactNode, useState } from 'react';
import { privateLink, useOpenIdentity } from '../../connection/identity.ts';
import { useConnection } from '../../connection/store.ts';
import { useInviteLink } from '../../invite/invite-link.ts';
import type { Identity } from '../../memory/identities.ts';
import type { PersonTrouble } from '../../person/calls.ts';
import { OfferCode } from '../../person/offer-code.tsx';
import { adopt } from '../../person/seats.ts';
import { usePersonState } from '../../person/store.ts';
import { TroubleLine } from '../../person/words.tsx';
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

/** For a seat under another name that is the person's after all. */
function Adopt({ identity }: { identity: Identity }): ReactNode {
  const own = usePersonState(({ profile }) => profile?.name);
  const [trouble, setTrouble] = useState<PersonTrouble | null>(null);
  if (!own) return null;
  return (
    <>
      <Button look="link" onClick={async () => setTrouble(await adopt(identity))}>
        {t('person.adopt', { own })}
      </Button>
      <TroubleLine trouble={trouble} />
    </>
  );
}

export function Device({ room }: { room: RoomPart }): ReactNode {
  const identity = useOpenIdentity();
  const isOwn = identity?.whose === 'own';
  const [isSeatOnly, setSeatOnly] = useState(false);
  if (!isOwn || isSeatOnly) {
    return (
      <>
        <PrivateLink room={room} />
        {identity && !isOwn && <Adopt identity={identity} />}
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
