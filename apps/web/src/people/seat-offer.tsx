import type { RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { ask } from '../connection/intents.ts';
import { Button } from '../ui/button.tsx';

/** The ways to a seat for a member who has none, while none is free. */
export function SeatOffer({ room }: { room: RoomPart }): ReactNode {
  const own = room.people.find(({ id }) => id === room.you);
  const bots = room.seats.filter(({ bot }) => bot);
  // One is enough for a table with no teams, where a seat brings no partner with it.
  const offered = room.teams === 0 ? bots.slice(0, 1) : bots;
  return (
    <>
      {own?.waiting ? (
        <Button onClick={() => ask('unseat', { player: own.id })}>Only watch</Button>
      ) : (
        <Button onClick={() => ask('sit', {})}>Wait for a seat</Button>
      )}
      {offered.map(({ id, name }) => (
        <Button key={id} onClick={() => ask('sit', { bot: id })}>
          Take {name}’s seat
        </Button>
      ))}
    </>
  );
}
