import { t } from '@kings-corner/messages';
import { isOffered, type RoomPart } from '@kings-corner/protocol';
import { type ReactNode, useState } from 'react';
import { ask } from '../connection/intents.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { memberIn } from './line-up.ts';
import { PeopleList } from './person-row.tsx';
import { mayJoinNextRound, prospects } from './prospects.ts';

function Offers({ room, onDone }: { room: RoomPart; onDone: () => void }): ReactNode {
  const own = memberIn(room, room.you);
  const bots = room.seats.map(({ id }) => id).filter((bot) => isOffered(room, 'sit', { bot }));
  return (
    <>
      <p>{prospects(room)}</p>
      {own?.waiting ? (
        <Button onClick={() => ask('unseat', { player: own.id })}>{t('people.onlyWatch')}</Button>
      ) : (
        <Button look="main" onClick={() => ask('sit', {}).then(onDone)}>
          {mayJoinNextRound(room) ? t('people.askNextRound') : t('people.waitForSeat')}
        </Button>
      )}
      {bots.length > 0 && (
        <>
          <h3>{t('people.takeOver')}</h3>
          <PeopleList room={room} ids={bots} onPick={(bot) => ask('sit', { bot })} />
        </>
      )}
    </>
  );
}

/** The ways to a seat for a member who has none, while none is free. */
export function SeatOffer({ room }: { room: RoomPart }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t('people.getSeat')}</Button>
      {isOpen && (
        <Dialog title={t('people.getSeat')} onClose={close}>
          <Offers room={room} onDone={close} />
        </Dialog>
      )}
    </>
  );
}
