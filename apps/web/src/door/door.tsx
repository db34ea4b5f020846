import type { RoomPart } from '@kings-corner/protocol';
import { MAX_PLAYERS } from '@kings-corner/rules';
import { type ReactNode, useState } from 'react';
import { useElapsed } from '../browser/hooks.ts';
import { navigate } from '../browser/route.ts';
import { ask, send } from '../connection/intents.ts';
import type { Trouble } from '../connection/store.ts';
import { NameField } from '../home/name-field.tsx';
import { identitiesAt, tabSecret } from '../memory/identities.ts';
import { prefer, usePreferences } from '../memory/preferences.ts';
import { ClaimNotice } from '../room/claim-notice.tsx';
import { carryOnAs, returning } from '../room/use-identity.ts';
import { Button } from '../ui/button.tsx';
import { MessagePage } from '../ui/message-page.tsx';
import { isolated, listed } from '../words/grammar.ts';

const SLOW_MS = 2500;

function situation(room: RoomPart | null): string {
  if (!room) return 'You are invited to play Kings in the Corner.';
  const here = room.people.filter(({ present }) => present).map(({ name }) => isolated(name));
  if (room.game && !room.game.winners) {
    const takeOver = room.seats.some(({ bot }) => bot) ? ', take over from the computer,' : '';
    return `This game has already started. Join to watch${takeOver} or wait for a seat in the next one.`;
  }
  if (room.seats.length >= MAX_PLAYERS) {
    return 'This table is full. Join to watch, and you are first in line for a seat.';
  }
  if (here.length === 0) return 'Nobody else is here yet.';
  return `${listed(here)} ${here.length === 1 ? 'is' : 'are'} here for Kings in the Corner.`;
}

function JoinForm({ code }: { code: string }): ReactNode {
  const [name, setName] = useState(usePreferences.getState().name);
  const [trouble, setTrouble] = useState<Trouble | null>(null);

  async function join(watch: boolean): Promise<void> {
    const refused = await send('join', { name: watch ? name.trim() || 'Guest' : name, watch });
    setTrouble(refused);
    if (!refused) prefer({ name });
  }

  async function shareScreen(): Promise<void> {
    if (await ask('join', { name: 'Shared screen', watch: true })) navigate(`t/${code}/screen`);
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
        <Button type="submit" look="main">
          Join table
        </Button>
      </form>
      <div className="cluster centred">
        <Button look="link" onClick={() => join(true)}>
          Just watch
        </Button>
        <Button look="link" onClick={shareScreen}>
          Use as a shared screen
        </Button>
      </div>
    </>
  );
}

/** For someone who has sat here before: in this browser, or on a device they no longer have. */
function WelcomeBack({ room }: { room: RoomPart }): ReactNode {
  const known = returning(room);
  const away = room.people.filter(
    ({ id, present, played }) =>
      !present &&
      (played > 0 || room.seats.some((seat) => seat.id === id)) &&
      !known.some(({ member }) => member === id),
  );
  if (known.length + away.length === 0) return null;
  return (
    <div className="panel">
      {known.map((identity) => (
        <Button key={identity.member} look="main" onClick={() => carryOnAs(identity)}>
          Carry on as {isolated(identity.name)}
        </Button>
      ))}
      {away.map(({ id, name }) => (
        <div key={id} className="setting">
          <span>Are you {isolated(name)}?</span>
          <Button aria-label={`That’s me, ${name}`} onClick={() => ask('claim', { member: id })}>
            That’s me
          </Button>
        </div>
      ))}
      <p className="muted">Or join as someone else, below.</p>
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
        <MessagePage title="Finding your seat…">
          <p>The server is not answering yet. This page keeps trying.</p>
        </MessagePage>
      )
    );
  }
  return (
    <MessagePage title={room?.name ?? 'Come and play'} room={room ?? undefined}>
      {room?.claim?.yours ? (
        <div aria-live="polite">
          <ClaimNotice room={room} />
        </div>
      ) : (
        <>
          <p>{situation(room)}</p>
          {room && <WelcomeBack room={room} />}
          <JoinForm code={code} />
        </>
      )}
    </MessagePage>
  );
}
