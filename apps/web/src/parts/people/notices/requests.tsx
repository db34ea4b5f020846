// Someone outside asks to be let in. Whoever answers sees the sign that the asker sees.

import { t } from '@kings-corner/messages';
import { isOffered, type RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { Notice } from '../../../base/ui/notice.tsx';
import { SignBadge } from '../../../base/ui/sign-badge.tsx';
import { personName, seatHolder } from '../../../base/words/people.ts';
import { rich } from '../../../base/words/rich.ts';
import { IntentButton } from '../../frame/intent-button.tsx';
import { TimeLeft } from './time-left.tsx';

/** Everyone sees a claim, with the answers that they may give. */
export function claimNotice(room: RoomPart): ReactNode {
  const { claim, you } = room;
  if (!claim) return null;
  const { id, member, remaining, sign, yours } = claim;
  const name = personName(room, member);
  const isYou = you === member;
  const mayAnswer = (agree: boolean): boolean =>
    isOffered(room, 'answerClaim', { claim: id, agree });

  function text(): ReactNode {
    if (remaining !== null) {
      const time = <TimeLeft ms={remaining} />;
      return rich('notices.claim.moving', { isYou, name, isHere: yours, time });
    }
    if (!sign) return t('notices.claim.made', { name });
    const shown = <SignBadge sign={sign} />;
    if (yours) return rich('notices.claim.yours', { name, sign: shown });
    return rich('notices.claim.check', { isYou, name, sign: shown });
  }

  return (
    <Notice key={`claim ${id}`} text={text()}>
      {mayAnswer(true) && remaining === null && (
        <IntentButton look="main" sends="answerClaim" intent={{ claim: id, agree: true }}>
          {t('notices.claim.agree')}
        </IntentButton>
      )}
      {mayAnswer(false) && (
        <IntentButton sends="answerClaim" intent={{ claim: id, agree: false }}>
          {isYou ? t('notices.claim.keep') : yours ? t('ui.cancel') : t('notices.refuse')}
        </IntentButton>
      )}
    </Notice>
  );
}

/** A shared screen that has asked for the chat. */
function ownKnockNotice({ you, knocks: [own] }: RoomPart): ReactNode {
  if (you || !own) return null;
  return <Notice text={rich('notices.knock.own', { sign: <SignBadge sign={own.sign} /> })} />;
}

/** A guest gets a computer's cards only with the host's yes. */
export function seatRequestNotice(room: RoomPart): ReactNode {
  const guest = room.people.find(({ id }) => isOffered(room, 'answerSeat', { member: id }));
  if (!guest?.wantsSeat) return null;
  const { id: member, name } = guest;
  const text = t('notices.wantsSeat', { name, other: seatHolder(room, guest.wantsSeat) });
  return (
    <Notice key={`seat ${member}`} text={text}>
      <IntentButton look="main" sends="answerSeat" intent={{ member, agree: true }}>
        {t('notices.claim.agree')}
      </IntentButton>
      <IntentButton sends="answerSeat" intent={{ member, agree: false }}>
        {t('notices.refuse')}
      </IntentButton>
    </Notice>
  );
}

export function knockNotice(room: RoomPart): ReactNode {
  const knock = room.knocks.find(({ id }) => isOffered(room, 'answerKnock', { knock: id }));
  if (!knock) return ownKnockNotice(room);
  const { id, name } = knock;
  const sign = <SignBadge sign={knock.sign} />;
  const text =
    name === null
      ? rich('notices.knock.screen', { sign })
      : rich('notices.knock.person', { name, sign });
  return (
    <Notice key={`knock ${id}`} text={text}>
      <IntentButton look="main" sends="answerKnock" intent={{ knock: id, agree: true }}>
        {t('notices.knock.agree')}
      </IntentButton>
      <IntentButton sends="answerKnock" intent={{ knock: id, agree: false }}>
        {t('notices.refuse')}
      </IntentButton>
    </Notice>
  );
}
