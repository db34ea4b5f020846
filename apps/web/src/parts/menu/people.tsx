import { t } from '@kings-corner/messages';
import { isSeated, LIMITS, memberWith, type RoomPart } from '@kings-corner/protocol';
import { type ReactNode, useState } from 'react';
import { useRoom } from '../../base/session/room.ts';
import { Button } from '../../base/ui/button.tsx';
import { Icon } from '../../base/ui/icon.tsx';
import { announcementText } from '../../base/words/announcements.ts';
import { dateText } from '../../base/words/language.ts';
import { showOverlay } from '../frame/overlay.ts';
import { SavedField } from '../frame/saved-field.tsx';
import { MemberSheet } from '../people/member-sheet.tsx';
import { PeopleList } from '../people/person-row.tsx';
import { standByText } from '../people/prospects.ts';

function Lately({ room }: { room: RoomPart }): ReactNode {
  if (room.announcements.length === 0) return null;
  return (
    <>
      <h3>{t('people.lately')}</h3>
      <ol className="lately" aria-label={t('people.lately')}>
        {[...room.announcements].reverse().map((announcement) => (
          <li key={announcement.number}>
            {announcementText(room, announcement)}{' '}
            <time dateTime={announcement.at}>
              {dateText(announcement.at, { dateStyle: 'medium', timeStyle: 'short' })}
            </time>
          </li>
        ))}
      </ol>
    </>
  );
}

export function People({ room }: { room: RoomPart }): ReactNode {
  const { send } = useRoom();
  const [picked, pick] = useState<string | null>(null);
  const own = memberWith(room, room.you);
  const standBy = standByText(room);
  const last = LIMITS.members + 1;
  const unseated = room.people
    .filter(({ id }) => !isSeated(room, id))
    .sort(
      (a, b) =>
        Number(b.present) - Number(a.present) || (a.placeInLine ?? last) - (b.placeInLine ?? last),
    );
  return (
    <>
      {standBy && <p className="muted">{standBy}</p>}
      <Button onClick={() => showOverlay('invite')}>
        <Icon name="share" />
        {t('menu.title.invite')}
      </Button>
      <PeopleList
        room={room}
        ids={[...room.seats.filter(({ left }) => !left), ...unseated].map(({ id }) => id)}
        onPick={pick}
      />
      <Lately room={room} />
      {own && (
        <SavedField
          label={t('people.changeName')}
          value={own.name}
          longest={LIMITS.nameLength}
          onSave={(name) => send('join', { name })}
        />
      )}
      {picked && <MemberSheet key={picked} room={room} id={picked} onClose={() => pick(null)} />}
    </>
  );
}
