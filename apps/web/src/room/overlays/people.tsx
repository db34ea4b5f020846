import { t } from '@kings-corner/messages';
import { LIMITS, type Person, type RoomPart } from '@kings-corner/protocol';
import { type ReactNode, useState } from 'react';
import { ask, send } from '../../connection/intents.ts';
import { BotLevelSelect, PersonRow } from '../../people/person-row.tsx';
import { isHost, isSeated } from '../../people/roles.ts';
import { nudge } from '../../talk/talk.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/confirm.tsx';
import { Rename } from './rename.tsx';

function PersonActions({ room, person }: { room: RoomPart; person: Person }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const { id: member, name, present } = person;
  const seat = room.seats.find(({ id }) => id === member);
  const arePlaying = room.game && seat && isSeated(room, room.you);
  return (
    <>
      {arePlaying && present && (
        <Button aria-label={t('people.nudgeNamed', { name })} onClick={() => nudge(member)}>
          {t('people.nudge')}
        </Button>
      )}
      {arePlaying && !present && !seat.standIn && (
        <Button
          aria-label={t('people.standInFor', { name })}
          onClick={() => ask('standIn', { member })}
        >
          {t('people.standIn')}
        </Button>
      )}
      {!present && !isSeated(room, room.you) && (
        <Button
          aria-label={t('people.thatIsMeNamed', { name })}
          onClick={() => ask('claim', { member })}
        >
          {t('people.thatIsMe')}
        </Button>
      )}
      {isHost(room) && member !== room.owner && (
        <Button aria-label={t('people.remove.label', { name })} onClick={() => setAsking(true)}>
          {t('people.remove.yes')}
        </Button>
      )}
      {isAsking && (
        <Confirm
          title={t('people.remove.title', { name })}
          text={t('people.remove.text', { isPlaying: Boolean(room.game && seat) })}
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
