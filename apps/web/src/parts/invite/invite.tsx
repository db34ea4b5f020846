import { t } from '@kings-corner/messages';
import { formatCode, isOffered, type RoomPart } from '@kings-corner/protocol';
import { MIN_PLAYERS } from '@kings-corner/rules';
import type { ReactNode } from 'react';
import { Button } from '../../base/ui/button.tsx';
import { Icon } from '../../base/ui/icon.tsx';
import { QrCode } from '../../base/ui/qr-code.tsx';
import { roomName } from '../../base/words/people.ts';
import { rich } from '../../base/words/rich.ts';
import { IntentButton } from '../frame/intent-button.tsx';
import { showOverlay } from '../frame/overlay.ts';
import { useInviteLink } from './invite-link.ts';
import { ReachNote } from './reach-note.tsx';
import { SendLink } from './send-link.tsx';
import './invite.css';

/** A locked table offers no invite link. */
function Locked({ room }: { room: RoomPart }): ReactNode {
  return (
    <div className="invite-locked">
      <Icon name="lock" />
      <div className="stack">
        <p>{t('invite.locked.text')}</p>
        {isOffered(room, 'configure', { locked: false }) && (
          <IntentButton sends="configure" intent={{ locked: false }}>
            {t('invite.unlock')}
          </IntentButton>
        )}
      </div>
    </div>
  );
}

function Unlocked({ room }: { room: RoomPart }): ReactNode {
  const invite = useInviteLink(room.code);
  // Until there is someone to play with, inviting is the thing to do.
  const look = room.players < MIN_PLAYERS && !isOffered(room, 'sit') ? 'main' : 'plain';
  return (
    <>
      <div className="invite">
        <QrCode text={invite.link} label={t('invite.qrCode')} />
        <p>
          {rich('invite.how', {
            code: (
              <b className="table-code">
                <bdi>{formatCode(room.code)}</bdi>
              </b>
            ),
          })}
        </p>
        <SendLink
          title={roomName(room)}
          label={t('invite.link')}
          link={invite.toSend}
          look={look}
        />
      </div>
      <ReachNote {...invite} />
    </>
  );
}

export function Invite({ room }: { room: RoomPart }): ReactNode {
  const hasUnused = room.you !== null && room.people.some((one) => one.invitedBy === room.you);
  return (
    <>
      {room.settings.locked ? <Locked room={room} /> : <Unlocked room={room} />}
      {(isOffered(room, 'invite') || hasUnused) && (
        <Button look="link" onClick={() => showOverlay('inviteByName')}>
          {t('menu.title.inviteByName')}
        </Button>
      )}
    </>
  );
}
