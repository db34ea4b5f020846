import { t } from '@kings-corner/messages';
import type { RoomPart } from '@kings-corner/protocol';
import { MIN_PLAYERS } from '@kings-corner/rules';
import { type ReactNode, useState } from 'react';
import { usePreferences } from '../../base/session/preferences.ts';
import { useRoom } from '../../base/session/room.ts';
import { Button } from '../../base/ui/button.tsx';
import { personName } from '../../base/words/people.ts';
import { whyNotYet } from '../../base/words/rules.ts';
import { ConfirmStart } from '../../parts/people/confirm-start.tsx';
import { leftOut } from '../../parts/people/line-up.ts';
import { awaited } from './awaited.ts';

interface StartWithoutProps {
  room: RoomPart;
  onTakeCharge: () => void;
}

/** The one control of someone who is host only because the owner is late. */
export function StartWithout({ room, onTakeCharge }: StartWithoutProps): ReactNode {
  const client = useRoom();
  const level = usePreferences(({ botLevel }) => botLevel);
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const isAlone = room.players === MIN_PLAYERS - 1;
  const problem = whyNotYet({ ...room, players: isAlone ? MIN_PLAYERS : room.players });
  const missing = [...awaited(room), ...leftOut(room).standing];

  async function start(): Promise<void> {
    if (isAlone && !(await client.ask('bot', { level }))) return;
    const seats = client.getState().known?.room.next?.seats ?? [];
    if (await client.ask('start', { seats: [...seats] })) onTakeCharge();
  }

  return (
    <>
      <Button onClick={() => setAsking(true)}>
        {t('lobby.startWithout', { name: personName(room, room.owner) })}
      </Button>
      {isAsking && (
        <ConfirmStart missing={missing} disabled={problem !== null} onStart={start} onClose={close}>
          <p>{problem ?? (isAlone ? t('lobby.againstComputer') : t('people.startWithout.away'))}</p>
          <Button look="link" onClick={onTakeCharge}>
            {t('people.next.change')}
          </Button>
        </ConfirmStart>
      )}
    </>
  );
}
