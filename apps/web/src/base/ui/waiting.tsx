import type { ReactNode } from 'react';
import { useElapsed } from '../browser/hooks.ts';

/** A shorter wait is not shown. */
const NOTICED_MS = 1000;

/** Says what is being waited for, once the wait is long enough to notice. */
export function Waiting({ text }: { text: string }): ReactNode {
  const isNoticed = useElapsed(true, NOTICED_MS);
  return (
    <p className="waiting" role="status">
      {isNoticed && text}
    </p>
  );
}
