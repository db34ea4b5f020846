// A latecomer's way into a game, from both sides.

import { t } from '@kings-corner/messages';
import { isOffered, isUnderWay, memberWith, type RoomPart } from '@kings-corner/protocol';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../base/ui/button.tsx';
import { Notice } from '../../../base/ui/notice.tsx';
import { IntentButton } from '../../frame/intent-button.tsx';
import { prospects } from '../prospects.ts';
import { SeatOffer } from '../seat-offer.tsx';

/** If the host dismisses the offer, it is made again in the next round. */
export function useDealInNotice(room: RoomPart): ReactNode {
  const [putOff, setPutOff] = useState<readonly string[]>([]);
  const offerTo = (member: string): string => `${room.game?.number} ${room.game?.round} ${member}`;
  const [first] = room.people
    .filter(({ id, waiting, present }) => waiting && present && !putOff.includes(offerTo(id)))
    .filter(({ id }) => isOffered(room, 'dealIn', { member: id }))
    .sort((a, b) => (a.placeInLine ?? 0) - (b.placeInLine ?? 0));
  if (!first) return null;
  const { id: member, name } = first;
  return (
    <Notice key={`deal ${member}`} text={t('notices.dealIn.text', { name })}>
      <IntentButton look="main" sends="dealIn" intent={{ member }}>
        {t('notices.dealIn.agree')}
      </IntentButton>
      <Button onClick={() => setPutOff([...putOff, offerTo(member)])}>
        {t('notices.dealIn.later')}
      </Button>
    </Notice>
  );
}

export function watchingNotice(room: RoomPart): ReactNode {
  // After a game, the line beside Rematch says who is coming in and who is still waiting.
  const isToldAlready = !isUnderWay(room) && memberWith(room, room.you)?.waiting;
  if (!isOffered(room, 'sit') || isToldAlready) return null;
  return (
    <Notice key="watching" text={prospects(room)}>
      <SeatOffer room={room} />
    </Notice>
  );
}
