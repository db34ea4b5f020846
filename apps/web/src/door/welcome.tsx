import { t } from '@kings-corner/messages';
import { isOffered, isSeated, isUnderWay, type RoomPart } from '@kings-corner/protocol';
import { MAX_PLAYERS } from '@kings-corner/rules';
import type { ReactNode } from 'react';
import { navigate } from '../browser/route.ts';
import { openAs } from '../connection/identity.ts';
import type { Identity } from '../memory/identities.ts';
import { usePreferences } from '../memory/preferences.ts';
import { showPerson } from '../person/store.ts';
import { Avatar } from '../ui/avatar.tsx';
import { Button } from '../ui/button.tsx';
import { roomName } from '../words/people.ts';
import { DoorPage } from './door-page.tsx';
import { claim, type Entry } from './entry.ts';
import { NameField } from './fields.tsx';

export interface Visit {
  readonly code: string;
  /** Null while the page connects, and outside a locked table. */
  readonly room: RoomPart | null;
  /** The members that this device can open the table as. */
  readonly seats: readonly Identity[];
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
  const ownFace = usePreferences(({ face }) => face);
  // In an order that does not change with who played last.
  const ordered = [...seats].sort((a, b) => (a.name ?? '').localeCompare(b.name ?? ''));
  return ordered.map(({ member, secret, whose, name: knownAs }) => {
    const person = room?.people.find(({ id }) => id === member);
    const name = person?.name ?? knownAs ?? t('names.someone');
    return (
      <Button key={member} look="main" className="carry-on" onClick={() => openAs(code, secret)}>
        <Avatar name={name} face={whose === 'own' ? ownFace : person?.face} />
        {t('door.carryOn', { name })}
      </Button>
    );
  });
}

interface WaysInProps extends Visit {
  submit: string;
  onSubmit: () => void;
  /** Further links, before those that every door has. */
  children?: ReactNode;
}

/** Whoever has a seat here carries on. The form is then for someone else, and says so. */
export function WaysIn({ entry, submit, onSubmit, children, ...visit }: WaysInProps): ReactNode {
  const hasSeat = visit.seats.length > 0;
  return (
    <>
      <CarryOn {...visit} />
      {hasSeat && <h2 className="divider">{t('door.someoneElse')}</h2>}
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        <NameField name={entry.name} trouble={entry.trouble} onChange={entry.setName} />
        <Button type="submit" look={hasSeat ? 'plain' : 'main'} disabled={entry.isBusy}>
          {submit}
        </Button>
      </form>
      <div className="cluster centered door-links">
        {children}
        <Button look="link" onClick={() => navigate(`t/${visit.code}/screen`)}>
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
            onClick={() => claim(room, person)}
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
