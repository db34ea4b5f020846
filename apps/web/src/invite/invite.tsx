import { formatCode, type RoomPart } from '@kings-corner/protocol';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { BASE } from '../browser/page.ts';
import { prefer } from '../memory/preferences.ts';
import { Button } from '../ui/button.tsx';
import { CopyLink } from '../ui/copy-link.tsx';
import { TextField } from '../ui/fields.tsx';
import { QrCode } from '../ui/qr-code.tsx';
import { parseBase } from './addresses.ts';
import { useInviteLink } from './invite-link.ts';
import './invite.css';

function AskAddress(): ReactNode {
  const [text, setText] = useState('');
  const [isWrong, setWrong] = useState(false);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    const inviteBase = parseBase(text, BASE.href);
    setWrong(!inviteBase);
    prefer({ inviteBase });
  }

  return (
    <form className="stack" onSubmit={submit}>
      <p className="muted">
        This link works only on this computer. For other devices, give this computer’s address, from
        its Wi-Fi settings.
      </p>
      <TextField
        label="This computer’s address"
        placeholder="192.168.1.20"
        inputMode="url"
        value={text}
        error={isWrong ? 'That is not an address. It looks like 192.168.1.20.' : null}
        onChange={setText}
      >
        <Button type="submit">Use</Button>
      </TextField>
    </form>
  );
}

export function Invite({ room }: { room: RoomPart }): ReactNode {
  const { link, reach, isUpToHost } = useInviteLink(room.code);
  // Closing the share sheet without choosing rejects, and is no fault.
  const share = (): unknown => navigator.share({ title: room.name, url: link }).catch(() => {});
  return (
    <>
      <div className="invite">
        <QrCode text={link} label="QR code of the invite link" />
        <div className="stack">
          <p>
            Scan this, send the link, or read out the code{' '}
            <b className="table-code">{formatCode(room.code)}</b>
          </p>
          {'share' in navigator && <Button onClick={share}>Share</Button>}
        </div>
      </div>
      <CopyLink label="Invite link" link={link} />
      {reach === 'home-network' && <p className="muted">This link works only on your Wi-Fi.</p>}
      {isUpToHost && reach === 'this-device' && <AskAddress />}
      {isUpToHost && reach !== 'this-device' && (
        <Button look="link" onClick={() => prefer({ inviteBase: null })}>
          Change the address
        </Button>
      )}
    </>
  );
}
