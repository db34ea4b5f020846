import type { RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { ask } from '../connection/intents.ts';
import { useConnection } from '../connection/store.ts';
import { Button } from '../ui/button.tsx';
import { Countdown } from '../ui/countdown.tsx';
import { Notice } from '../ui/notice.tsx';
import { personName } from '../words/people.ts';
import { isHost } from './roles.ts';

/** Someone is asking for a seat back. Everyone sees it, and each gets the say that is theirs. */
export function ClaimNotice({ room }: { room: RoomPart }): ReactNode {
  const endsAt = useConnection(({ claimEndsAt }) => claimEndsAt);
  const { claim, you, host } = room;
  if (!claim) return null;
  const name = personName(room, claim.member);
  const isOwner = you === claim.member;
  const isHostHere = room.people.some(({ id, present }) => id === host && present);
  const answer = (agree: boolean): unknown => ask('answerClaim', { claim: claim.id, agree });

  function text(isAsker: boolean): ReactNode {
    if (endsAt !== null) {
      return (
        <>
          {isOwner ? 'Your' : `${name}’s`} seat moves to {isAsker ? 'this' : 'another'} device in{' '}
          <Countdown endsAt={endsAt} />
        </>
      );
    }
    if (!isAsker) return `Someone on another device says they are ${isOwner ? 'you' : name}.`;
    return isHostHere
      ? `Waiting for ${personName(room, host)} to let you back in.`
      : 'Another player has to let you back in, and none is here just now.';
  }

  return (
    <Notice text={text(claim.yours)}>
      {isHost(room) && !isOwner && endsAt === null && (
        <Button look="main" onClick={() => answer(true)}>
          Hand over the seat
        </Button>
      )}
      {(isHost(room) || isOwner || claim.yours) && (
        <Button onClick={() => answer(false)}>
          {isOwner ? 'Keep my seat' : claim.yours ? 'Cancel' : 'Refuse'}
        </Button>
      )}
    </Notice>
  );
}
