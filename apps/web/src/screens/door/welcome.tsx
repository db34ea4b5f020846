import { t } from '@kings-corner/messages';
import { hasSpareBot, isUnderWay, type RoomPart } from '@kings-corner/protocol';
import { type ReactNode, useState } from 'react';
import { openAs } from '../../base/session/opening.ts';
import { useRoom } from '../../base/session/room.ts';
import { Avatar } from '../../base/ui/avatar.tsx';
import { Button } from '../../base/ui/button.tsx';
import { Dialog } from '../../base/ui/dialog.tsx';
import { onDemand } from '../../base/ui/on-demand.tsx';
import { SafetyNet } from '../../base/ui/safety-net.tsx';
import { roomName } from '../../base/words/people.ts';
import { NameInput } from '../../parts/person/name-input.tsx';
import { DoorPage } from './door-page.tsx';
import type { Visit } from './entry.ts';

const MoreWays = onDemand(async () => (await import('./more-ways.tsx')).MoreWays, 'door');

function situation(room: RoomPart | null): string {
  if (!room) return t('door.invited');
  const here = room.people.filter(({ present }) => present).map(({ name }) => name);
  const { onJoining } = room;
  if (onJoining === 'refusal') return t('troubles.too-many-people');
  if (isUnderWay(room)) {
    const hasComputer = hasSpareBot(room, null);
    return t(onJoining === 'nextRound' ? 'door.nextRound' : 'door.started', { hasComputer });
  }
  if (onJoining === 'line') return t('door.full');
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

interface WaysInProps extends Visit {
  submit: string;
  onSubmit: () => void;
  onWatch?: () => void;
}

/** Whoever has a seat here carries on, and the form is for whoever has none. */
export function WaysIn({ submit, onSubmit, onWatch, ...visit }: WaysInProps): ReactNode {
  const { entry } = visit;
  const [showsMore, setShowsMore] = useState(false);
  const close = (): void => setShowsMore(false);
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
        <NameInput name={entry.name} trouble={entry.trouble} onChange={entry.setName} />
        <Button type="submit" look="main" disabled={entry.isBusy}>
          {submit}
        </Button>
      </form>
      <div className="cluster centered door-links">
        <Button look="link" onClick={() => setShowsMore(true)}>
          {t('door.more')}
        </Button>
      </div>
      {showsMore && (
        <Dialog title={t('door.more')} onClose={close}>
          <SafetyNet>
            <MoreWays {...visit} onLeave={close} onWatch={onWatch} />
          </SafetyNet>
        </Dialog>
      )}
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
        <WaysIn
          {...visit}
          submit={t('door.join')}
          onSubmit={() => entry.enter('play')}
          onWatch={() => entry.enter('watch')}
        />
      }
    >
      <p>{seats.length > 0 ? t('door.hasSeat', { count: seats.length }) : situation(room)}</p>
    </DoorPage>
  );
}
