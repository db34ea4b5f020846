// Someone outside asks to be let in. Whoever answers sees the sign that the asker sees.
import { t } from '@kings-corner/messages';
import { isOffered, type RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { ask } from '../../../base/session/intents.ts';
import { Button } from '../../../base/ui/button.tsx';
import { Notice } from '../../../base/ui/notice.tsx';
import { SignBadge } from '../../../base/ui/sign-badge.tsx';
import { personName, seatHolder } from '../../../base/words/people.ts';
import { rich } from '../../../base/words/rich.ts';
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
  const answer = (agree: boolean): unknown => ask('answerClaim', { claim: id, agree });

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
        <Button look="main" onClick={() => answer(true)}>
          {t('notices.claim.agree')}
        </Button>
      )}
      {mayAnswer(false) && (
        <Button onClick={() => answer(false)}>
          {isYou ? t('notices.claim.keep') : yours ? t('ui.cancel') : t('notices.refuse')}
        </Button>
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
  const answer = (agree: boolean): unknown => ask('answerSeat', { member, agree });
  const text = t('notices.wantsSeat', { name, other: seatHolder(room, guest.wantsSeat) });
  return (
    <Notice key={`seat ${member}`} text={text}>
      <Button look="main" onClick={() => answer(true)}>
        {t('notices.claim.agree')}
      </Button>
      <Button onClick={() => answer(false)}>{t('notices.refuse')}</Button>
    </Notice>
  );
}

export function knockNotice(room: RoomPart): ReactNode {
  const knock = room.knocks.find(({ id }) => isOffered(room, 'answerKnock', { knock: id }));
  if (!knock) return ownKnockNotice(room);
  const { id, name } = knock;
  const sign = <SignBadge sign={knock.sign} />;
  const answer = (agree: boolean): unknown => ask('answerKnock', { knock: id, agree });
  const text =
    name === null
      ? rich('notices.knock.screen', { sign })
      : rich('notices.knock.person', { name, sign });
  return (
    <Notice key={`knock ${id}`} text={text}>
      <Button look="main" onClick={() => answer(true)}>
        {t('notices.knock.agree')}
      </Button>
      <Button onClick={() => answer(false)}>{t('notices.refuse')}</Button>
    </Notice>
  );
}
