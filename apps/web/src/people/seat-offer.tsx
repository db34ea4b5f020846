import { t } from '@kings-corner/messages';
import { isOffered, type RoomPart } from '@kings-corner/protocol';
import { type ReactNode, useState } from 'react';
import { ask } from '../connection/intents.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { PersonRow } from './person-row.tsx';

function Offers({ room }: { room: RoomPart }): ReactNode {
  const own = room.people.find(({ id }) => id === room.you);
  const bots = room.seats.filter(({ id }) => isOffered(room, 'sit', { bot: id }));
  return (
    <>
      {bots.length > 0 && (
        <ul className="people">
          {bots.map(({ id, name }) => (
            <PersonRow key={id} room={room} id={id}>
              <Button
                aria-label={t('people.takeOverFrom', { name })}
                onClick={() => ask('sit', { bot: id })}
              >
                {t('people.takeOver')}
              </Button>
            </PersonRow>
          ))}
        </ul>
      )}
      {own?.waiting ? (
        <>
          <p>{t('people.inLine')}</p>
          <Button onClick={() => ask('unseat', { player: own.id })}>{t('people.onlyWatch')}</Button>
        </>
      ) : (
        <Button onClick={() => ask('sit', {})}>{t('people.waitForSeat')}</Button>
      )}
    </>
  );
}

/** The ways to a seat for a member who has none, while none is free. */
export function SeatOffer({ room }: { room: RoomPart }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t('people.getSeat')}</Button>
      {isOpen && (
        <Dialog title={t('people.getSeat')} onClose={() => setOpen(false)}>
          <Offers room={room} />
        </Dialog>
      )}
    </>
  );
}
