import type { ReactNode } from 'react';
import { useRoomState } from '../../../base/session/room.ts';
import { Countdown } from '../../../base/ui/countdown.tsx';

/** Counts down a span that the room gave, from when it gave it. */
export function TimeLeft({ ms }: { ms: number }): ReactNode {
  return <Countdown endsAt={useRoomState(({ roomHeardAt }) => roomHeardAt) + ms} />;
}
