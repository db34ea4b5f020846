import { t } from '@kings-corner/messages';
import { isOffered, isRegular, memberWith, type RoomPart } from '@kings-corner/protocol';
import { type ReactNode, useState } from 'react';
import { useRoom } from '../../base/session/room.ts';
import { Button } from '../../base/ui/button.tsx';
import { Dialog } from '../../base/ui/dialog.tsx';
import { PeopleList } from './person-row.tsx';
import { prospects } from './prospects.ts';

/** The ways to a seat for a member who has none: the line, or a computer's seat at once. */
export function SeatOffer({ room }: { room: RoomPart }): ReactNode {
  const { ask } = useRoom();
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const bots = room.seats.map(({ id }) => id).filter((bot) => isOffered(room, 'sit', { bot }));
  const joinLine = !memberWith(room, room.you)?.waiting && (
    <Button onClick={() => ask('sit', {}).then(close)}>
      {room.dealInProblem ? t('people.waitForSeat') : t('people.askNextRound')}
    </Button>
  );
  if (bots.length === 0) return joinLine;
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t('people.getSeat')}</Button>
      {isOpen && (
        <Dialog title={t('people.getSeat')} onClose={close}>
          <p>{prospects(room)}</p>
          {joinLine}
          <h3>{t(isRegular(room) ? 'people.takeOver' : 'people.askToTakeOver')}</h3>
          <PeopleList room={room} ids={bots} onPick={(bot) => ask('sit', { bot }).then(close)} />
        </Dialog>
      )}
    </>
  );
}
