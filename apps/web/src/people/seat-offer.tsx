import type { RoomPart } from '@kings-corner/protocol';
import { type ReactNode, useState } from 'react';
import { ask } from '../connection/intents.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { PersonRow } from './person-row.tsx';

function Offers({ room }: { room: RoomPart }): ReactNode {
  const own = room.people.find(({ id }) => id === room.you);
  const bots = room.seats.filter(({ bot }) => bot);
  return (
    <>
      {bots.length > 0 && (
        <ul className="people">
          {bots.map(({ id, name }) => (
            <PersonRow key={id} room={room} id={id}>
              <Button aria-label={`Take over from ${name}`} onClick={() => ask('sit', { bot: id })}>
                Take over
              </Button>
            </PersonRow>
          ))}
        </ul>
      )}
      {own?.waiting ? (
        <>
          <p>You are in line for the next free seat.</p>
          <Button onClick={() => ask('unseat', { player: own.id })}>Only watch</Button>
        </>
      ) : (
        <Button onClick={() => ask('sit', {})}>Wait for the next free seat</Button>
      )}
    </>
  );
}

/** The ways to a seat for a member who has none, while none is free. */
export function SeatOffer({ room }: { room: RoomPart }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Get a seat</Button>
      {isOpen && (
        <Dialog title="Get a seat" onClose={() => setOpen(false)}>
          <Offers room={room} />
        </Dialog>
      )}
    </>
  );
}
