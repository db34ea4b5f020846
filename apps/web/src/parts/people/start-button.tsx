import { paragraph, t } from '@kings-corner/messages';
import { isOffered, isSeated, type RoomPart } from '@kings-corner/protocol';
import { type ReactNode, useState } from 'react';
import { useRoom } from '../../base/session/room.ts';
import { Button } from '../../base/ui/button.tsx';
import { IntentButton } from '../frame/intent-button.tsx';
import { ConfirmStart } from './confirm-start.tsx';
import { byTeam, leftOut, lineUp, namesOf } from './line-up.ts';
import { Teams } from './teams.tsx';

interface StartButtonProps {
  room: RoomPart;
  disabled: boolean;
  look?: 'main' | 'plain';
  children: string;
}

/**
 * It sends the line-up shown, so the room refuses a stale one. If someone who may expect
 * to play is not in it, the host is asked first.
 */
export function StartButton({
  room,
  disabled,
  look = 'main',
  children,
}: StartButtonProps): ReactNode {
  const { ask } = useRoom();
  const [isAsking, setAsking] = useState(false);
  const { away, standing } = leftOut(room);
  // Whoever has watched a whole game is named beside the button, and not asked about each time.
  const unseated = room.game ? [] : standing;
  const isYouLeft = unseated.some(({ id }) => id === room.you);
  const others = unseated.filter(({ id }) => id !== room.you);
  const missing = [...away, ...others];
  const needsAsking = isYouLeft || missing.length > 0;
  const start = (): unknown => ask('start', { seats: [...(room.next?.seats ?? [])] });
  const close = (): void => setAsking(false);
  if (isAsking && (disabled || !needsAsking)) close();

  const takeSeat = isYouLeft && isOffered(room, 'sit') && (
    <IntentButton look="main" sends="sit" intent={{}}>
      {t('lobby.takeSeat')}
    </IntentButton>
  );
  return (
    <>
      <Button
        look={look}
        disabled={disabled}
        onClick={() => (needsAsking ? setAsking(true) : start())}
      >
        {children}
      </Button>
      {isAsking && (
        <ConfirmStart missing={missing} instead={takeSeat} onStart={start} onClose={close}>
          <p>
            {paragraph(
              isYouLeft && t('people.startWithout.you'),
              others.length > 0 &&
                t('lobby.standing', { count: others.length, names: namesOf(others) }),
              away.some(({ id }) => isSeated(room, id)) && t('people.startWithout.away'),
              away.some(({ waiting }) => waiting) && t('people.startWithout.inLine'),
            )}
          </p>
          {room.teams > 0 && <Teams teams={byTeam(lineUp(room), room.teams)} />}
        </ConfirmStart>
      )}
    </>
  );
}
