import type { ReactNode } from 'react';
import { useRoomState } from '../../../base/session/room.ts';
import { Countdown } from '../../../base/ui/countdown.tsx';

/** Counts down a duration in a snapshot, from when that snapshot arrived. */
export function TimeLeft({ ms }: { ms: number }): ReactNode {
  return <Countdown endsAt={useRoomState(({ roomHeardAt }) => roomHeardAt) + ms} />;
}
