import { t } from '@kings-corner/messages';
import { isOffered, isSeated, LIMITS, type Person, type RoomPart } from '@kings-corner/protocol';
import { type ReactNode, useState } from 'react';
import { ask, send } from '../../connection/intents.ts';
import { BotLevelSelect, PersonRow } from '../../people/person-row.tsx';
import { nudge } from '../../talk/talk.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/confirm.tsx';
import { Rename } from './rename.tsx';

function PersonActions({ room, person }: { room: RoomPart; person: Person }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const { id: member, name } = person;
  const isPlaying = room.game !== null && isSeated(room, member);
  return (
    <>
      {isPlaying && isOffered(room, 'nudge', { member }) && (
        <Button aria-label={t('people.nudgeNamed', { name })} onClick={() => nudge(member)}>
          {t('people.nudge')}
        </Button>
      )}
      {isOffered(room, 'standIn', { member }) && (
        <Button
          aria-label={t('people.standInFor', { name })}
          onClick={() => ask('standIn', { member })}
        >
          {t('people.standIn')}
        </Button>
      )}
      {isOffered(room, 'claim', { member }) && (
        <Button
          aria-label={t('door.thatIsMeNamed', { name })}
          onClick={() => ask('claim', { member })}
        >
          {t('door.thatIsMe')}
        </Button>
      )}
      {isOffered(room, 'remove', { member }) && (
        <Button aria-label={t('people.remove.label', { name })} onClick={() => setAsking(true)}>
          {t('people.remove.yes')}
        </Button>
      )}
      {isAsking && (
        <Confirm
          title={t('people.remove.title', { name })}
          text={t('people.remove.text', { isPlaying })}
          yes={t('people.remove.yes')}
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
          label={t('people.changeName')}
          name={own.name}
          longest={LIMITS.nameLength}
          onRename={(name) => send('join', { name })}
        />
      )}
    </>
  );
}
