// Notices for a table that is waiting on someone, with what the others can do about it.

import { t } from '@kings-corner/messages';
import { isHost, isOffered, memberWith, type Player, type RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { Notice } from '../../../base/ui/notice.tsx';
import { personName } from '../../../base/words/people.ts';
import { rich } from '../../../base/words/rich.ts';
import { IntentButton } from '../../frame/intent-button.tsx';
import { TimeLeft } from './time-left.tsx';

/** Someone has been asked "Still there?", and has yet to answer. */
export function askedNotice(room: RoomPart): ReactNode {
  const asked = room.people.find(
    ({ id, answerWithin }) => id !== room.you && answerWithin !== null,
  );
  if (!asked) return null;
  const time = <TimeLeft ms={asked.answerWithin ?? 0} />;
  return <Notice text={rich('notices.stillThere.asked', { name: asked.name, time })} />;
}

export function stillThereNotice(room: RoomPart): ReactNode {
  const askable = room.people.find(({ id }) => isOffered(room, 'stillThere', { member: id }));
  if (!askable) return askedNotice(room);
  const { id: member, name } = askable;
  const isPaused = room.game?.paused ?? false;
  return (
    <Notice key={`ask ${member}`} text={t('notices.stillThere.waiting', { name, isPaused })}>
      <IntentButton sends="stillThere" intent={{ member }}>
        {t('notices.stillThere.ask')}
      </IntentButton>
    </Notice>
  );
}

/** `awaited` are the players without whom the game cannot go on. */
export function awayNotice(room: RoomPart, awaited: readonly Player[]): ReactNode {
  const player = awaited.find(
    ({ id }) => id !== room.you && isOffered(room, 'standIn', { member: id }),
  );
  if (!player) return null;
  const { id: member, name } = player;
  const isIdle = memberWith(room, member)?.idle ?? false;
  return (
    <Notice
      key={`away ${member}`}
      text={
        room.settings.slow
          ? t('notices.away.week', { name })
          : t('notices.away.text', { name, isIdle })
      }
    >
      <IntentButton sends="standIn" intent={{ member }}>
        {t('notices.away.standIn')}
      </IntentButton>
    </Notice>
  );
}

export function pauseNotice(room: RoomPart): ReactNode {
  if (!room.game?.paused) return null;
  const name = personName(room, room.host);
  const text = room.host
    ? t('notices.paused', { isYou: isHost(room), name })
    : t('troubles.paused');
  return (
    <Notice key="pause" text={text}>
      {isOffered(room, 'pause') && (
        <IntentButton sends="pause" intent={{ paused: false }}>
          {t('notices.resume')}
        </IntentButton>
      )}
    </Notice>
  );
}
