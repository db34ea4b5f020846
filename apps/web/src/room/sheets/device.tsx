import type { RoomPart } from '@kings-corner/protocol';
import { type ReactNode, useState } from 'react';
import { privateLink } from '../../connection/identity.ts';
import { useConnection } from '../../connection/store.ts';
import { useInviteLink } from '../../invite/invite-link.ts';
import { Button } from '../../ui/button.tsx';
import { CopyLink } from '../../ui/copy-link.tsx';
import { QrCode } from '../../ui/qr-code.tsx';

export function Device({ room }: { room: RoomPart }): ReactNode {
  const [isShown, setShown] = useState(false);
  const secret = useConnection(({ wanted }) => wanted?.secret ?? '');
  const link = privateLink(useInviteLink(room.code).link, secret);
  return (
    <>
      <p>
        Open your private link on another phone or computer, and you are in the same seat there.
        {room.owner === room.you &&
          ' Keep a copy: it also gets you this table back if you lose this device.'}
      </p>
      <p className="error">
        This is not the invite. Anyone who has it can see your cards and play as you.
      </p>
      {isShown ? (
        <>
          <div className="cluster centered">
            <QrCode text={link} label="QR code of your private link" />
          </div>
          <CopyLink label="Your private link" link={link} />
        </>
      ) : (
        <Button onClick={() => setShown(true)}>Show my private link</Button>
      )}
    </>
  );
}
