import { LIMITS, type Person, type RoomPart } from '@kings-corner/protocol';
import { type ReactNode, useState } from 'react';
import { ask, send } from '../../connection/intents.ts';
import { BotLevelSelect, PersonRow } from '../../people/person-row.tsx';
import { isHost, isSeated } from '../../people/roles.ts';
import { nudge } from '../../talk/talk.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/confirm.tsx';
import { isolated } from '../../words/grammar.ts';
import { Rename } from './rename.tsx';

function PersonActions({ room, person }: { room: RoomPart; person: Person }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const { id: member, name, present } = person;
  const seat = room.seats.find(({ id }) => id === member);
  const arePlaying = room.game && seat && isSeated(room, room.you);
  return (
    <>
      {arePlaying && present && (
        <Button aria-label={`Nudge ${name}`} onClick={() => nudge(member)}>
          Nudge
        </Button>
      )}
      {arePlaying && !present && !seat.standIn && (
        <Button aria-label={`Stand in for ${name}`} onClick={() => ask('standIn', { member })}>
          Stand in
        </Button>
      )}
      {!present && !isSeated(room, room.you) && (
        <Button aria-label={`That’s me, ${name}`} onClick={() => ask('claim', { member })}>
          That’s me
        </Button>
      )}
      {isHost(room) && member !== room.owner && (
        <Button aria-label={`Remove ${name}`} onClick={() => setAsking(true)}>
          Remove
        </Button>
      )}
      {isAsking && (
        <Confirm
          title={`Remove ${isolated(name)}?`}
          text={`${room.game && seat ? 'The computer takes over the seat. ' : ''}They can come back by the link unless you lock the table.`}
          yes="Remove"
          onYes={() => ask('remove', { member })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

export function People({ room }: { room: RoomPart }): ReactNode {
  const own = room.people.find(({ id }) => id === room.you);
  const watchers = room.people.filter(({ id }) => !isSeated(room, id));
  return (
    <>
      <ul className="people">
        {[...room.seats, ...watchers].map(({ id }) => {
          const person = room.people.find((one) => one.id === id);
          return (
            <PersonRow key={id} room={room} id={id}>
              <BotLevelSelect room={room} id={id} />
              {person && person !== own && <PersonActions room={room} person={person} />}
            </PersonRow>
          );
        })}
      </ul>
      {own && (
        <Rename
          label="Change your name"
          name={own.name}
          longest={LIMITS.nameLength}
          onRename={(name) => send('join', { name })}
        />
      )}
    </>
  );
}
