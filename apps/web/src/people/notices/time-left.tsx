import type { ReactNode } from 'react';
import { useConnection } from '../../connection/store.ts';
import { Countdown } from '../../ui/countdown.tsx';

/** Counts down a span that the room gave, from when it gave it. */
export function TimeLeft({ ms }: { ms: number }): ReactNode {
  return <Countdown endsAt={useConnection(({ roomHeardAt }) => roomHeardAt) + ms} />;
}
