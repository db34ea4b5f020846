import type { ReactNode } from 'react';
import { useConnection } from '../../../base/session/connection.ts';
import { Countdown } from '../../../base/ui/countdown.tsx';

/** Counts down a span that the room gave, from when it gave it. */
export function TimeLeft({ ms }: { ms: number }): ReactNode {
  return <Countdown endsAt={useConnection(({ roomHeardAt }) => roomHeardAt) + ms} />;
}
