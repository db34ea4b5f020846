import { t } from '@kings-corner/messages';
import { formatCode, isOffered, type RoomPart } from '@kings-corner/protocol';
import { MIN_PLAYERS } from '@kings-corner/rules';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { baseUrl } from '../../base/browser/page.ts';
import { prefer } from '../../base/session/preferences.ts';
import { Button } from '../../base/ui/button.tsx';
import { CopyLink } from '../../base/ui/copy-link.tsx';
import { TextField } from '../../base/ui/fields.tsx';
import { Icon } from '../../base/ui/icon.tsx';
import { QrCode } from '../../base/ui/qr-code.tsx';
import { roomName } from '../../base/words/people.ts';
import { rich } from '../../base/words/rich.ts';
import { IntentButton } from '../frame/intent-button.tsx';
import { parseBase } from './addresses.ts';
import { useInviteLink } from './invite-link.ts';
import './invite.css';

function AskAddress(): ReactNode {
  const [text, setText] = useState('');
  const [isWrong, setWrong] = useState(false);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    const inviteBase = parseBase(text, baseUrl().href);
    setWrong(!inviteBase);
    prefer({ inviteBase });
  }

  return (
    <form className="stack" onSubmit={submit}>
      <p className="muted">{t('invite.address.why')}</p>
      <TextField
        label={t('invite.address.label')}
        placeholder={t('invite.address.example')}
        inputMode="url"
        value={text}
        error={isWrong ? t('invite.address.wrong') : null}
        onChange={setText}
      >
        <Button type="submit">{t('invite.address.use')}</Button>
      </TextField>
    </form>
  );
}

/** A locked table offers no invite link. */
function Locked({ room }: { room: RoomPart }): ReactNode {
  return (
    <div className="invite-locked">
      <Icon name="lock" />
      <div className="stack">
        <p>{t('invite.locked.text')}</p>
        {isOffered(room, 'configure') && (
          <IntentButton sends="configure" intent={{ locked: false }}>
            {t('invite.unlock')}
          </IntentButton>
        )}
      </div>
    </div>
  );
}

export function Invite({ room }: { room: RoomPart }): ReactNode {
  const { link, toSend, reach, isUpToHost } = useInviteLink(room.code);
  if (room.settings.locked) return <Locked room={room} />;
  // `share` rejects when the person cancels it, which is no fault.
  const share = (): unknown =>
    navigator.share({ title: roomName(room), url: toSend }).catch(() => {});
  const canShare = 'share' in navigator;
  // Until there is someone to play with, inviting is the thing to do.
  const look = room.players < MIN_PLAYERS && !isOffered(room, 'sit') ? 'main' : 'plain';
  return (
    <>
      <div className="invite">
        <QrCode text={link} label={t('invite.qrCode')} />
        <p>
          {rich('invite.how', {
            code: (
              <b className="table-code">
                <bdi>{formatCode(room.code)}</bdi>
              </b>
            ),
          })}
        </p>
        {canShare && (
          <Button look={look} onClick={share}>
            {t('invite.share')}
          </Button>
        )}
        <CopyLink label={t('invite.link')} link={toSend} look={canShare ? 'plain' : look} />
      </div>
      {reach === 'home-network' && <p className="muted">{t('invite.wifiOnly')}</p>}
      {isUpToHost && reach === 'this-device' && <AskAddress />}
      {isUpToHost && reach !== 'this-device' && (
        <Button look="link" onClick={() => prefer({ inviteBase: null })}>
          {t('invite.address.change')}
        </Button>
      )}
    </>
  );
}
