// What hides the hand between the turns of people who share a device.
import type { ClientState } from '@kings-corner/client';
import { t } from '@kings-corner/messages';
import { teamOf } from '@kings-corner/rules';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { watchVisibility } from '../../base/browser/hooks.ts';
import type { Room } from '../../base/session/room.ts';
import type { Scene } from '../../base/session/scene.ts';
import { Avatar } from '../../base/ui/avatar.tsx';
import { Button } from '../../base/ui/button.tsx';
import { colorOf, likenessOf } from '../../base/words/people.ts';
import './curtain.css';

function turnKey({ known }: Pick<ClientState, 'known'>): string {
  const game = known?.room.game;
  return `${game?.number} ${game?.round} ${game?.paused} ${known?.play?.log.length}`;
}

/** Whether the curtain was lifted in this turn, and the function that lifts it. */
export function useLifted({ store }: Room): [isLifted: boolean, lift: () => void] {
  const turn = useStore(store, turnKey);
  const [liftedIn, setLiftedIn] = useState<string | null>(null);
  if (liftedIn !== null && liftedIn !== turn) setLiftedIn(null);
  // A device that was put down may be picked up by anyone.
  useEffect(() => watchVisibility(() => setLiftedIn(null)), []);
  return [liftedIn === turn, () => setLiftedIn(turn)];
}

interface CurtainProps {
  scene: Scene;
  /** Null while the turn is that of nobody at this device. */
  lift: (() => void) | null;
  children?: ReactNode;
}

/** Hangs where the hand would be, so that everyone can follow the piles. */
export function Curtain({ scene: { view, cast }, lift, children }: CurtainProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const player = likenessOf(cast, view.turn ?? 0);
  const { name } = player;
  const isHere = lift !== null && !player.isBot;
  // Focus the heading: on the button, a second Enter would show the hand.
  useEffect(() => {
    if (name && isHere) heading.current?.focus({ preventScroll: true });
  }, [name, isHere]);
  return (
    <section className="curtain" data-team={colorOf(cast, teamOf(view.seating, view.turn ?? 0))}>
      <Avatar {...player} />
      <h2 ref={heading} tabIndex={-1}>
        {isHere ? t('local.curtain.pass', { name }) : t('table.playing', { name })}
      </h2>
      {isHere && (
        <Button key={name} look="main" onClick={lift}>
          {t('local.curtain.show')}
        </Button>
      )}
      {children}
    </section>
  );
}
