// All that the door offers besides a name and its one button.
import { t } from '@kings-corner/messages';
import { isOffered, isSeated, PATHS, type RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { navigate } from '../../base/browser/route.ts';
import { openAs, openAsSomeoneElse } from '../../base/session/opening.ts';
import { showPerson, usePerson } from '../../base/session/person.ts';
import { useRoom } from '../../base/session/room.ts';
import { Avatar } from '../../base/ui/avatar.tsx';
import { Button } from '../../base/ui/button.tsx';
import { FaceButton } from '../../parts/person/face-picker.tsx';
import { HowToPlayButton } from '../../parts/rules/how-to-play-button.tsx';
import { claim, type Visit } from './entry.ts';

interface MoreWaysProps extends Visit {
  /** Called when a way is taken that leads on from the door. */
  onLeave: () => void;
  onWatch?: () => void;
}

/** For someone who has sat here, or waited to, on a device that they no longer have. */
function AwayMembers({ room }: { room: RoomPart }): ReactNode {
  const client = useRoom();
  const away = room.people.filter(
    ({ id, played, waiting }) =>
      isOffered(room, 'claim', { member: id }) && (played > 0 || waiting || isSeated(room, id)),
  );
  if (away.length === 0) return null;
  return (
    <>
      <p className="muted">
        {t('door.areYouAway', { count: away.length, name: away[0]?.name ?? '' })}
      </p>
      <div className="away-members">
        {away.map((person) => (
          <Button
            key={person.id}
            aria-label={t('door.thatIsMeNamed', { name: person.name })}
            onClick={() => claim(client, person)}
          >
            <Avatar name={person.name} face={person.face} />
            {away.length > 1 ? <bdi>{person.name}</bdi> : t('door.thatIsMe')}
          </Button>
        ))}
      </div>
    </>
  );
}

export function MoreWays({ code, room, seats, entry, onLeave, onWatch }: MoreWaysProps): ReactNode {
  const client = useRoom();
  const person = usePerson();
  const hasSeat = seats.length > 0;
  const mayChangePerson = person !== null && !seats.some(({ isOwn }) => isOwn);

  function way(label: string, take: () => void): ReactNode {
    const press = (): void => {
      onLeave();
      take();
    };
    return <Button onClick={press}>{label}</Button>;
  }

  return (
    <div className="stack more-ways">
      <FaceButton name={entry.name} face={entry.face} worn={entry.worn} onChoose={entry.setFace} />
      {room && !hasSeat && <AwayMembers room={room} />}
      {onWatch && way(t('door.watch'), onWatch)}
      {mayChangePerson &&
        (entry.isSomeoneElse
          ? way(t('door.playAs', { name: person.name }), () => openAs(client, code, 'self'))
          : way(t('door.someoneElse'), () => openAsSomeoneElse(client, code)))}
      {way(t('door.sharedScreen'), () => navigate(PATHS.screen(code)))}
      {!hasSeat && way(t('door.playedBefore'), () => showPerson('enterCode'))}
      <HowToPlayButton room={room ?? undefined} look="row" />
    </div>
  );
}
