import { t } from '@kings-corner/messages';
import { isOffered, type RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { ask } from '../connection/intents.ts';
import { useConnection } from '../connection/store.ts';
import { Button } from '../ui/button.tsx';
import { Countdown } from '../ui/countdown.tsx';
import { Notice } from '../ui/notice.tsx';
import { personName } from '../words/people.ts';
import { rich } from '../words/rich.ts';

/** Someone is asking for a seat back. Everyone sees it, with the answers that they may give. */
export function ClaimNotice({ room }: { room: RoomPart }): ReactNode {
  const endsAt = useConnection(({ claimEndsAt }) => claimEndsAt);
  const { claim, you, host } = room;
  if (!claim) return null;
  const name = personName(room, claim.member);
  const isYours = you === claim.member;
  const isHostHere = room.people.some(({ id, present }) => id === host && present);
  const mayAnswer = (agree: boolean): boolean =>
    isOffered(room, 'answerClaim', { claim: claim.id, agree });
  const answer = (agree: boolean): unknown => ask('answerClaim', { claim: claim.id, agree });

  function text(isAsker: boolean): ReactNode {
    if (endsAt !== null) {
      const time = <Countdown endsAt={endsAt} />;
      return rich('door.claim.moving', { isYours, name, isHere: isAsker, time });
    }
    if (!isAsker) return t('door.claim.made', { isYours, name });
    return isHostHere
      ? t('door.claim.waiting', { name: personName(room, host) })
      : t('door.claim.nobodyHere');
  }

  return (
    <Notice text={text(claim.yours)}>
      {mayAnswer(true) && endsAt === null && (
        <Button look="main" onClick={() => answer(true)}>
          {t('door.claim.handOver')}
        </Button>
      )}
      {mayAnswer(false) && (
        <Button onClick={() => answer(false)}>
          {isYours ? t('door.claim.keep') : claim.yours ? t('ui.cancel') : t('door.claim.refuse')}
        </Button>
      )}
    </Notice>
  );
}
