import { t } from '@kings-corner/messages';
import { isOffered, isSeated, isUnderWay, nameKey, type RoomPart } from '@kings-corner/protocol';
import { MAX_PLAYERS } from '@kings-corner/rules';
import { type ReactNode, useState } from 'react';
import { useElapsed } from '../browser/hooks.ts';
import { navigate } from '../browser/route.ts';
import { keepSecret, openAs, returning } from '../connection/identity.ts';
import { ask, send } from '../connection/intents.ts';
import type { Trouble } from '../connection/store.ts';
import { MessagePage } from '../frame/message-page.tsx';
import { identitiesAt, tabSecret } from '../memory/identities.ts';
import { prefer, usePreferences } from '../memory/preferences.ts';
import { ClaimNotice } from '../people/claim-notice.tsx';
import { Button } from '../ui/button.tsx';
import { roomName } from '../words/people.ts';
import { NameField } from './fields.tsx';

const SLOW_MS = 2500;

function situation(room: RoomPart | null): string {
  if (!room) return t('door.invited');
  const here = room.people.filter(({ present }) => present).map(({ name }) => name);
  if (isUnderWay(room)) {
    return t('door.started', { hasComputer: room.seats.some(({ bot }) => bot) });
  }
  if (room.seats.length >= MAX_PLAYERS) {
    return t('door.full');
  }
  return t('door.whoIsHere', { count: here.length, names: here });
}

function JoinForm({ code, room }: { code: string; room: RoomPart | null }): ReactNode {
  const [name, setName] = useState(usePreferences.getState().name);
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  const [isBusy, setBusy] = useState(false);
  const namesake = room?.people.find(
    (person) => person.present && nameKey(person.name) === nameKey(name),
  );

  async function join(watch: boolean): Promise<void> {
    keepSecret();
    setBusy(true);
    const refused = await send('join', {
      name: watch ? name.trim() || t('door.guestName') : name,
      watch,
    });
    setBusy(false);
    setTrouble(refused);
    if (!refused) prefer({ name });
  }

  return (
    <>
      <form
        className="panel"
        onSubmit={(event) => {
          event.preventDefault();
          void join(false);
        }}
      >
        <NameField name={name} trouble={trouble} onChange={setName} />
        {room && namesake && !returning(room).some(({ member }) => member === namesake.id) && (
          <p className="muted" role="status">
            {t('door.namesake', { name: namesake.name })}
          </p>
        )}
        <Button type="submit" look="main" disabled={isBusy}>
          {t('door.join')}
        </Button>
      </form>
      <div className="cluster centered">
        <Button look="link" onClick={() => join(true)}>
          {t('door.watch')}
        </Button>
        <Button look="link" onClick={() => navigate(`t/${code}/screen`)}>
          {t('door.sharedScreen')}
        </Button>
      </div>
    </>
  );
}

function claim(member: string): Promise<boolean> {
  keepSecret();
  return ask('claim', { member });
}

/** For someone who has sat here before: in this browser, or on a device they no longer have. */
function WelcomeBack({ room }: { room: RoomPart }): ReactNode {
  const known = returning(room);
  const away = room.people.filter(
    ({ id, played }) =>
      isOffered(room, 'claim', { member: id }) &&
      (played > 0 || isSeated(room, id)) &&
      !known.some(({ member }) => member === id),
  );
  if (known.length + away.length === 0) return null;
  return (
    <div className="panel">
      {known.map((identity) => (
        <Button
          key={identity.member}
          look="main"
          onClick={() => openAs(identity.code, identity.secret)}
        >
          {t('door.carryOn', { name: identity.name })}
        </Button>
      ))}
      {away.map(({ id, name }) => (
        <div key={id} className="setting">
          <span>{t('door.areYou', { name })}</span>
          <Button aria-label={t('door.thatIsMeNamed', { name })} onClick={() => claim(id)}>
            {t('door.thatIsMe')}
          </Button>
        </div>
      ))}
      <p className="muted">{t('door.orSomeoneElse')}</p>
    </div>
  );
}

/** What an invite opens. A newcomer can type their name while the page is still connecting. */
export function Door({ code, room }: { code: string; room: RoomPart | null }): ReactNode {
  const isSlow = useElapsed(code, SLOW_MS);
  const hasBeenHere =
    tabSecret(code) !== null || identitiesAt(code).length > 0 || location.hash !== '';
  if (!room && hasBeenHere) {
    return (
      isSlow && (
        <MessagePage title={t('door.finding.title')}>
          <p>{t('door.finding.text')}</p>
        </MessagePage>
      )
    );
  }
  return (
    <MessagePage title={room ? roomName(room) : t('door.title')} room={room ?? undefined}>
      {room?.claim?.yours ? (
        <div aria-live="polite">
          <ClaimNotice room={room} />
        </div>
      ) : (
        <>
          <p>{situation(room)}</p>
          {room && <WelcomeBack room={room} />}
          <JoinForm code={code} room={room} />
        </>
      )}
    </MessagePage>
  );
}
