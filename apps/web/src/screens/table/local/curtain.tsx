// When several people share the device, a hand is on it only while its holder says that they have it.

import type { ClientState } from '@kings-corner/client';
import { t } from '@kings-corner/messages';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { watchVisibility } from '../../../base/browser/hooks.ts';
import type { Room } from '../../../base/session/room.ts';
import type { Scene } from '../../../base/session/scene.ts';
import { Avatar } from '../../../base/ui/avatar.tsx';
import { Button } from '../../../base/ui/button.tsx';
import { likenessOf } from '../../../base/words/people.ts';
import type { Sitting } from '../../../parts/local/engine/sitting.ts';

interface Viewpoint {
  readonly client: Room;
  /** Set while the curtain is down. It does nothing on a computer's turn. */
  readonly lift: (() => void) | null;
}

function turnKey({ known }: Pick<ClientState, 'known'>): string {
  return `${known?.room.game?.round} ${known?.play?.log.length}`;
}

/** Whose view of the room to show. Behind the curtain it is the onlooker's, which has no hand. */
export function useViewpoint({ clients, host, onlooker }: Sitting): Viewpoint {
  const turn = useStore(onlooker.store, turnKey);
  const seat = useStore(onlooker.store, ({ known }) => known?.play?.turn ?? null);
  const [liftedIn, setLiftedIn] = useState<string | null>(null);

  // A device that was put down may be picked up by anyone.
  useEffect(() => watchVisibility(() => setLiftedIn(null)), []);

  if (clients.filter(Boolean).length === 1) return { client: host, lift: null };
  if (seat === null) return { client: onlooker, lift: null };
  const holder = liftedIn === turn ? clients[seat] : null;
  return holder
    ? { client: holder, lift: null }
    : { client: onlooker, lift: () => setLiftedIn(turn) };
}

/** Hangs where the hand would be, so that everyone can follow the piles. */
export function Curtain({ scene, lift }: { scene: Scene; lift: () => void }): ReactNode {
  const { view, cast } = scene;
  const heading = useRef<HTMLHeadingElement>(null);
  const player = likenessOf(cast, view.turn ?? 0);
  const { name, isBot } = player;
  // Focus the heading: on the button, a second Enter would show the hand.
  useEffect(() => {
    if (name && !isBot) heading.current?.focus({ preventScroll: true });
  }, [name, isBot]);
  return (
    <section className="curtain">
      <Avatar {...player} />
      <h2 ref={heading} tabIndex={-1}>
        {isBot ? t('table.playing', { name }) : t('local.curtain.pass', { name })}
      </h2>
      {!isBot && (
        <Button key={name} look="main" onClick={lift}>
          {t('local.curtain.show')}
        </Button>
      )}
    </section>
  );
}
