// Several members at one device. It opens the room as whichever of them is needed, and shows a
// hand only while its holder says that they have the device.
import { t } from '@kings-corner/messages';
import { isSeated, type RoomPart } from '@kings-corner/protocol';
import { watchersView } from '@kings-corner/rules';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { seatIntent } from '../../../base/session/opening.ts';
import { useRoom, useRoomState } from '../../../base/session/room.ts';
import { isOwnTurn, type Scene } from '../../../base/session/scene.ts';
import { companyAt, keepCompany, keepTabSeat } from '../../../base/session/tab-seats.ts';
import { Button } from '../../../base/ui/button.tsx';
import { Confirm } from '../../../base/ui/confirm.tsx';
import { castOf, creditedOf, personName } from '../../../base/words/people.ts';
import { alertPlayer } from '../../../parts/frame/alerts.ts';
import { useOverlay } from '../../../parts/frame/overlay.ts';
import { Curtain, useLifted } from '../curtain.tsx';
import { CurtainContext } from '../table-screen.tsx';
import { neededOf } from './holder.ts';

function withoutHand(scene: Scene): Scene {
  const { room, view } = scene;
  const people = { cast: castOf(room, null), credited: creditedOf(room, null) };
  return { ...scene, ...people, view: watchersView(view) };
}

interface SharedDeviceProps {
  room: RoomPart;
  scene: Scene | null;
  /** The ids of all who are at the device. */
  members: readonly string[];
  children: (scene: Scene | null) => ReactNode;
}

export function SharedDevice({ room, scene, members, children }: SharedDeviceProps): ReactNode {
  const client = useRoom();
  const { code, you } = room;
  const turn = useRoomState(({ known }) => known?.play?.turn ?? null);
  const [doubted, setDoubted] = useState<string | null>(null);
  const [isLifted, lift] = useLifted(client);
  const needed = neededOf(room, turn, members, companyAt(code).isPicked);

  // What one member has begun must not go out under another's name.
  const isSending = useRoomState(({ pending, unsent }) => pending.length + unsent.length > 0);
  const isTyping = useRoomState(({ draft }) => draft !== '');
  const isInSheet = useOverlay(({ name }) => name !== null);
  const mayPass = !isSending && (isLifted || !(isTyping || isInSheet));
  const passTo = useEffectEvent((member: string) => {
    keepCompany(code, members);
    client.switchTo(member, [...members]);
  });
  useEffect(() => {
    if (needed && needed !== you && mayPass) passTo(needed);
  }, [needed, you, mayPass]);

  const hasTwoHands = members.filter((id) => isSeated(room, id)).length > 1;
  const isShown = isLifted && scene !== null && (isOwnTurn(scene.view) || scene.view.turn === null);
  const isDown = hasTwoHands && scene !== null && !scene.game.result && !isShown;
  const seen = useMemo(() => (isDown ? withoutHand(scene) : scene), [isDown, scene]);
  // Nobody is called until the server has confirmed that the turn has passed.
  const isCalling = isDown && turn !== null && scene.view.turn === turn && !scene.game.paused;
  const called = isCalling && room.seats[turn]?.id === needed ? needed : undefined;
  useEffect(() => {
    if (called) alertPlayer();
  }, [called]);

  function partWith(gone: string): void {
    const staying = members.filter((id) => id !== gone);
    keepCompany(code, staying);
    // Opened afresh, or the hand of whoever has gone would show until the answer came.
    keepTabSeat(code, { as: staying[0] });
    client.open(seatIntent(code));
  }

  const curtain = isDown && seen && (
    <Curtain scene={seen} lift={called ? lift : null}>
      {called && (
        <Button look="link" onClick={() => setDoubted(called)}>
          {t('local.curtain.gone', { name: personName(room, called) })}
        </Button>
      )}
    </Curtain>
  );
  return (
    <CurtainContext value={curtain}>
      {children(seen)}
      {doubted && (
        <Confirm
          title={t('local.curtain.gone', { name: personName(room, doubted) })}
          text={t('local.curtain.goneText')}
          yes={t('local.curtain.goneYes')}
          onYes={() => partWith(doubted)}
          onClose={() => setDoubted(null)}
        />
      )}
    </CurtainContext>
  );
}
