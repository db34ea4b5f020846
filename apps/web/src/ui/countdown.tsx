import { type ReactNode, useEffect, useState } from 'react';

const URGENT_SECONDS = 10;

/** `endsAt` is by `performance.now()`, so a wrong device clock does not matter. */
export function Countdown({ endsAt }: { endsAt: number }): ReactNode {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((endsAt - performance.now()) / 1000));
  return (
    <span className="countdown" role="timer" data-urgent={seconds <= URGENT_SECONDS || undefined}>
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
    </span>
  );
}
