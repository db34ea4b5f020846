import { t } from '@kings-corner/messages';
import { isOffered, isSeated, isUnderWay, PATHS, type RoomPart } from '@kings-corner/protocol';
import type { DeviceSeat } from '@kings-corner/protocol/person';
import { MAX_PLAYERS } from '@kings-corner/rules';
import type { ReactNode } from 'react';
import { navigate } from '../../base/browser/route.ts';
import { openAs, openAsSomeoneElse } from '../../base/session/opening.ts';
import { showPerson, usePerson } from '../../base/session/person.ts';
import { useRoom } from '../../base/session/room.ts';
import { Avatar } from '../../base/ui/avatar.tsx';
import { Button } from '../../base/ui/button.tsx';
import { roomName } from '../../base/words/people.ts';
import { NameField } from '../../parts/person/name-field.tsx';
import { DoorPage } from './door-page.tsx';
import { claim, type Entry } from './entry.ts';

export interface Visit {
  readonly code: string;
  /** Null while the page connects, and outside a locked table. */
  readonly room: RoomPart | null;
  /** The members that this device can open the table as. */
  readonly seats: readonly DeviceSeat[];
  readonly entry: Entry;
}

function situation(room: RoomPart | null): string {
  if (!room) return t('door.invited');
  const here = room.people.filter(({ present }) => present).map(({ name }) => name);
  if (isUnderWay(room)) {
    return t('door.started', { hasComputer: room.seats.some(({ bot }) => bot) });
  }
  if (room.seats.length >= MAX_PLAYERS) return t('door.full');
  return t('door.whoIsHere', { count: here.length, names: here });
}

function CarryOn({ code, room, seats }: Omit<Visit, 'entry'>): ReactNode {
  const client = useRoom();
  return seats.map(({ member, name }) => (
    <Button key={member} className="carry-on" onClick={() => openAs(client, code, member)}>
      <Avatar name={name} face={room?.people.find(({ id }) => id === member)?.face} />
      {t('door.carryOn', { name })}
    </Button>
  ));
}

/** The choice between the device's person and someone else who shares it. */
function OtherPerson({ code, seats, entry }: Visit): ReactNode {
  const client = useRoom();
  const person = usePerson();
  if (!person || seats.some(({ isOwn }) => isOwn)) return null;
  return entry.isSomeoneElse ? (
    <Button look="link" onClick={() => openAs(client, code, 'self')}>
      {t('door.playAs', { name: person.name })}
    </Button>
  ) : (
    <Button look="link" onClick={() => openAsSomeoneElse(client, code)}>
      {t('door.someoneElse')}
    </Button>
  );
}

interface WaysInProps extends Visit {
  submit: string;
  onSubmit: () => void;
  /** Further links, before those that every door has. */
  children?: ReactNode;
}

/** Whoever has a seat here carries on, and the form is for whoever has none. */
export function WaysIn({ entry, submit, onSubmit, children, ...visit }: WaysInProps): ReactNode {
  const hasSeat = visit.seats.length > 0;
  return (
    <>
      <CarryOn {...visit} />
      {entry.isSomeoneElse && <h2 className="divider">{t('door.someoneElse')}</h2>}
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        <NameField {...entry} onChange={entry.setName} onFace={entry.setFace} />
        <Button type="submit" look="main" disabled={entry.isBusy}>
          {submit}
        </Button>
      </form>
      <div className="cluster centered door-links">
        {children}
        <OtherPerson {...visit} entry={entry} />
        <Button look="link" onClick={() => navigate(PATHS.screen(visit.code))}>
          {t('door.sharedScreen')}
        </Button>
        {!hasSeat && (
          <Button look="link" onClick={() => showPerson('enterCode')}>
            {t('door.playedBefore')}
          </Button>
        )}
      </div>
    </>
  );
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

/** A newcomer can type their name, and press, while the page is still connecting. */
export function Welcome(visit: Visit): ReactNode {
  const { room, seats, entry } = visit;
  return (
    <DoorPage
      title={room ? roomName(room) : t('door.title')}
      room={room}
      actions={
        <WaysIn {...visit} submit={t('door.join')} onSubmit={() => entry.enter('play')}>
          <Button look="link" onClick={() => entry.enter('watch')}>
            {t('door.watch')}
          </Button>
        </WaysIn>
      }
    >
      <p>{seats.length > 0 ? t('door.hasSeat', { count: seats.length }) : situation(room)}</p>
      {room && seats.length === 0 && <AwayMembers room={room} />}
    </DoorPage>
  );
}
