// When several people share the device, a hand is on it only while its holder says that they have it.

import { useStore } from 'zustand';
import type { Room } from '../../../base/session/room.ts';
import type { Sitting } from '../../../parts/local/engine/sitting.ts';
import { useLifted } from '../curtain.tsx';

interface Viewpoint {
  readonly client: Room;
  /** Set while the curtain is down. It does nothing on a computer's turn. */
  readonly lift: (() => void) | null;
}

/** Whose view of the room to show. Behind the curtain it is the onlooker's, which has no hand. */
export function useViewpoint({ clients, host, onlooker }: Sitting): Viewpoint {
  const seat = useStore(onlooker.store, ({ known }) => known?.play?.turn ?? null);
  const [isLifted, lift] = useLifted(onlooker);

  if (clients.filter(Boolean).length === 1) return { client: host, lift: null };
  if (seat === null) return { client: onlooker, lift: null };
  const holder = isLifted ? clients[seat] : null;
  return holder ? { client: holder, lift: null } : { client: onlooker, lift };
}
